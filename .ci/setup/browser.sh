# The browser suite drives Debian's Chromium, which it finds on PATH.
apt_install chromium
