@echo off
rem The intarsia command: the app's own binary, acting as Node. Its default young heap would cost 50 MB more.
setlocal
set ELECTRON_RUN_AS_NODE=1
set ORT_DISABLE_TELEMETRY=1
"%~dp0..\intarsia.exe" --max-semi-space-size=8 "%~dp0..\resources\app.asar\out\main\cli.js" %*
