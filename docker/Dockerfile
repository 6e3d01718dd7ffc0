# Build from the top of the checkout: docker build -f docker/Dockerfile -t parlour .
FROM eclipse-temurin:17-jdk-noble AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 sh ./mvnw -B -q -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre-noble
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home parlour \
    && install -d -o parlour -g parlour -m 700 /data
COPY --from=build /src/server/target/parlour-server.jar /src/client-cli/target/parlour-cli.jar /opt/parlour/
COPY --chmod=755 docker/parlour docker/healthcheck /usr/local/bin/
USER 10001:10001
# The store's default folder is ./data. Setting PARLOUR_DATA instead would clash with a PARLOUR_DB.
WORKDIR /
VOLUME /data
ENV PARLOUR_BIND=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["healthcheck"]
ENTRYPOINT ["parlour"]
CMD ["serve"]
