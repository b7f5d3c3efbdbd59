@echo off
rem Windows: `.\run` is `./run`. Without -3, an older py obeys the first line of that file and
rem starts the Microsoft Store's stub. The Store's own Python comes without py.
setlocal
set "python=py -3"
py -3 -c "" >nul 2>nul || set "python=python"
%python% "%~dp0run" %*
exit /b %errorlevel%
