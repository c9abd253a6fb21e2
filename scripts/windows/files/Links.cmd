@echo off
call "%~dp0Daejin.cmd" links
pause
