@echo off
rem The intarsia command: the app's own binary, acting as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
set ORT_DISABLE_TELEMETRY=1
"%~dp0..\intarsia.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*
