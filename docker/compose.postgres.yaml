# A server on PostgreSQL, and a bot that is always in the queue for Battleship. Put DB_PASSWORD in docker/.env, then:
# docker compose -f docker/compose.postgres.yaml up -d
name: parlour-postgres

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${DB_PASSWORD:?set it in docker/.env, to letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs while the database is first made listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s
      retries: 12
    restart: unless-stopped

  server:
    extends:
      file: compose.yaml
      service: server
    environment:
      PARLOUR_DB: jdbc:postgresql://database/parlour?user=parlour&password=${DB_PASSWORD}
      PARLOUR_ADMIN_TOKEN_FILE: /data/admin-token
    depends_on:
      database:
        condition: service_healthy

  bot:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: [bot, --server=server:8080, --game=battleship, --games=0, --name=Housebot]
    healthcheck:
      disable: true
    depends_on:
      server:
        condition: service_healthy
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  data:
  database:
