-- Runs once, when the volume is new. Warren owns its database and has no other right.
\set password `cat /run/warren/password`
CREATE ROLE warren LOGIN PASSWORD :'password';
CREATE DATABASE warren OWNER warren;
