#!/usr/bin/env bash
# Starts a member of etcd, in which Patroni keeps who the primary is. Every connection needs a certificate.
set -euo pipefail

export ETCD_NAME=$HOSTNAME ETCD_DATA_DIR=/var/lib/postgresql/data/etcd
export ETCD_INITIAL_CLUSTER=etcd-1=https://etcd-1:2380,etcd-2=https://etcd-2:2380,etcd-3=https://etcd-3:2380
export ETCD_LISTEN_CLIENT_URLS=https://0.0.0.0:2379 ETCD_ADVERTISE_CLIENT_URLS=https://$HOSTNAME:2379
export ETCD_LISTEN_PEER_URLS=https://0.0.0.0:2380 ETCD_INITIAL_ADVERTISE_PEER_URLS=https://$HOSTNAME:2380
export ETCD_LISTEN_METRICS_URLS=http://127.0.0.1:2381
export ETCD_{,PEER_}CLIENT_CERT_AUTH=true ETCD_{,PEER_}TRUSTED_CA_FILE="$ETCDCTL_CACERT"
export ETCD_{,PEER_}CERT_FILE="$ETCDCTL_CERT" ETCD_{,PEER_}KEY_FILE="$ETCDCTL_KEY"
# Docker may relay a peer's connection from an address that its certificate does not name.
export ETCD_EXPERIMENTAL_PEER_SKIP_CLIENT_SAN_VERIFICATION=true
# A member that comes back must not unseat the leader.
export ETCD_PRE_VOTE=true
export ETCD_AUTO_COMPACTION_RETENTION=1h ETCD_SNAPSHOT_COUNT=10000 ETCD_LOGGER=zap ETCD_LOG_LEVEL=warn

# A member that has lost its volume has forgotten its votes, so it may come back only as a new member.
if [ ! -d $ETCD_DATA_DIR/member/wal ] && members=$(etcdctl member list 2>/dev/null); then
  former=$(grep -F "$ETCD_ADVERTISE_CLIENT_URLS" <<<"$members" | cut -d , -f 1) || true
  if [ -n "$former" ]; then
    etcdctl member remove "$former"
    members=$(etcdctl member list)
  fi
  grep -qF "$ETCD_INITIAL_ADVERTISE_PEER_URLS" <<<"$members" ||
    etcdctl member add "$ETCD_NAME" --peer-urls "$ETCD_INITIAL_ADVERTISE_PEER_URLS"
  export ETCD_INITIAL_CLUSTER_STATE=existing
fi
exec etcd
