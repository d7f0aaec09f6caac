FROM node:24-slim AS build
WORKDIR /recreio
COPY . .
RUN npm ci --ignore-scripts && npm run build

# Node 24 has its own SQLite, so the built folder is all that it needs.
FROM node:24-slim
COPY --from=build /recreio/dist /recreio
RUN install -d -o node /data
ENV RECREIO_HOME=/data
VOLUME /data
USER node
EXPOSE 7373
ENTRYPOINT ["node", "/recreio/recreio.cjs", "serve", "--host", "0.0.0.0"]
