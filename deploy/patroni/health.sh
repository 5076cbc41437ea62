#!/usr/bin/env bash
# A node is well if it is a standby that follows a primary, or a primary whose commits a standby confirms.
set -euo pipefail

psql --no-psqlrc --tuples-only --dbname warren --command "
  SELECT 'well' FROM pg_stat_wal_receiver WHERE status = 'streaming'
  UNION SELECT 'well' FROM pg_stat_replication WHERE sync_state IN ('sync', 'quorum')" | grep well
