# The browser suite drives Debian's Chromium, and the firefox suite its Firefox. Both are found on PATH.
apt_install chromium firefox-esr
