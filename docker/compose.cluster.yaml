# Three nodes on one PostgreSQL, behind nginx. Put DB_PASSWORD in docker/.env, then:
# docker compose -f docker/compose.cluster.yaml up -d
name: parlour-cluster

x-node: &node
  build:
    context: ..
    dockerfile: docker/Dockerfile
  depends_on:
    database:
      condition: service_healthy
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A node that its cluster has given up on exits, and must be started again.
  restart: unless-stopped
  stop_grace_period: 60s

x-settings: &settings
  PARLOUR_DB: jdbc:postgresql://database/parlour?user=parlour&password=${DB_PASSWORD}
  PARLOUR_ADMIN_TOKEN_FILE: /data/admin-token
  PARLOUR_SEEDS: node1:7355,node2:7355,node3:7355
  PARLOUR_TRUSTED_PROXY: 172.30.73.2

services:
  database:
    extends:
      file: compose.postgres.yaml
      service: database

  node1:
    <<: *node
    environment: { <<: *settings, PARLOUR_CLUSTER: "node1:7355" }
    networks: { default: { ipv4_address: 172.30.73.11 } }

  node2:
    <<: *node
    environment: { <<: *settings, PARLOUR_CLUSTER: "node2:7355" }
    networks: { default: { ipv4_address: 172.30.73.12 } }

  node3:
    <<: *node
    environment: { <<: *settings, PARLOUR_CLUSTER: "node3:7355" }
    networks: { default: { ipv4_address: 172.30.73.13 } }

  proxy:
    image: nginx:1.28
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - ./nginx.cluster.conf:/etc/nginx/conf.d/default.conf:ro
    networks: { default: { ipv4_address: 172.30.73.2 } }
    depends_on: [node1, node2, node3]
    restart: unless-stopped

# The addresses are fixed because nginx looks a name up only when it starts, and the nodes trust the proxy by its own.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.73.0/24
          ip_range: 172.30.73.128/25

volumes:
  database:
