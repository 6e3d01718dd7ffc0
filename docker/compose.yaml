# One server, with SQLite in a volume: docker compose -f docker/compose.yaml up -d
name: parlour

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    environment:
      - PARLOUR_TRUSTED_PROXY
      - PARLOUR_ALLOW_ORIGIN
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  data:
