@echo off
rem Sets found_python to the command that starts launch.py. The order is that of launch.sh.
set found_python=
set newest=99
call :try "%~dp0..\.venv\Scripts\python.exe"
if defined PYTHON call :try "%PYTHON%"
if defined PYTHON goto done
set newest=13
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try python.exe
rem A new installation is not on the PATH of a window that is open already.
call :try "%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
call :try uv run --no-project --python 3.13 python
set newest=99
call :try py -3
call :try python.exe

:done
if defined found_python exit /b 0
>&2 echo party-host needs Python 3.11 or newer. Type: winget install Python.Python.3.13
exit /b 1

:try
if defined found_python exit /b 0
%* -I -c "import sys; sys.exit(sys.version_info[1] not in range(11, %newest% + 1))" <nul >nul 2>&1
if "%errorlevel%"=="0" set found_python=%*
exit /b 0
