#!/usr/bin/env bash
# Starts HAProxy, and tells it the address from which this machine's own connections come: the network's gateway.
set -euo pipefail

# On any other HTTP_ADDRESS, strangers may come from there too: Docker relays them over IPv6, when it is rootless, and
# on Docker Desktop.
export OWN_MACHINE=127.0.0.1
if [[ $HTTP_ADDRESS == 127.*:* || $HTTP_ADDRESS == '[::1]:'* ]]; then
  while read -r _ destination gateway _; do
    if [ "$destination" = 00000000 ]; then
      OWN_MACHINE=$((16#${gateway:6:2})).$((16#${gateway:4:2})).$((16#${gateway:2:2})).$((16#${gateway:0:2}))
    fi
  done </proc/net/route
fi
exec haproxy -W -db -f /usr/local/etc/haproxy/haproxy.cfg
