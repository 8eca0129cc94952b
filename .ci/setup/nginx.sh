# The load balancer in test/runtime/nginx.test.ts. The test starts its own, on loopback.
apt_install nginx-light
export TENON_NGINX=/usr/sbin/nginx
