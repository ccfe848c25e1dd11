@echo off
rem Sets up whatever is missing, then runs party-host with the same arguments.
setlocal
call "%~dp0scripts\find-python.cmd"
if not defined found_python exit /b 1
%found_python% -E -s "%~dp0scripts\launch.py" run %*
exit /b %errorlevel%
