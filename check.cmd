@echo off
rem Sets up whatever is missing, then checks lint, format, types and tests. Arguments go to pytest.
rem With `quick` first, it leaves out the slow tests; testkit/quick.py has the rule.
setlocal
call "%~dp0scripts\find-python.cmd"
if not defined found_python exit /b 1
%found_python% -E -s "%~dp0scripts\launch.py" check %*
exit /b %errorlevel%
