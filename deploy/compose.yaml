# From the top of the checkout: docker compose -f deploy/compose.yaml --env-file .env up -d --build
name: letters-bot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}
      DATABASE_URL: postgres://letters:${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD of letters and digits in .env}@db/letters
      PRIVACY_URL: ${PRIVACY_URL:-}
    ports:
      - 127.0.0.1:9090:9090
    depends_on:
      db:
        condition: service_healthy
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: letters
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, letters]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
