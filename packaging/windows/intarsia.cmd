@echo off
rem The intarsia command: the app's own binary, acting as Node. The flags are explained in scripts/setup/runtime.js.
setlocal
set ELECTRON_RUN_AS_NODE=1
set ORT_DISABLE_TELEMETRY=1
"%~dp0..\intarsia.exe" --max-semi-space-size=4 --heap-growing-percent=20 "%~dp0..\resources\app.asar\out\main\cli.js" %*
