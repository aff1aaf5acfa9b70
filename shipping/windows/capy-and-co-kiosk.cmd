@echo off
rem Runs the kiosk, and starts it again unless staff left (0) or the config is wrong (2).
rem Its arguments go to the game: capy-and-co-kiosk.cmd --config C:\kiosk\kiosk.toml
:again
start "" /wait "%~dp0capy-and-co.exe" --kiosk %*
if %errorlevel% equ 0 exit /b 0
if %errorlevel% equ 2 exit /b 2
timeout /t 3 /nobreak >nul
goto again
