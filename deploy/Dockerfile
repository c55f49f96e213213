# From the top of the checkout: docker build -f deploy/Dockerfile -t letters-bot .
FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
COPY --from=build /app /app
RUN ln -s /app/dist/src/main.js /usr/local/bin/letters-bot && install -d -o node /data
USER node
WORKDIR /data
ENV DATA_DIR=/data PORT=9090 METRICS_HOST=0.0.0.0
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["letters-bot"]
