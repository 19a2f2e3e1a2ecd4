name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yaml

  # Its importers get the version of the library that it requires, which must be the one that CI has tested it with.
  adapters:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that adapters/go.mod requires this release
        run: grep --line-regexp "[[:space:]]*github.com/kinterpret/kinterpret $GITHUB_REF_NAME" adapters/go.mod

  release:
    needs: [ci, adapters]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    env:
      REGISTRY: ${{ vars.REGISTRY }}
      IMAGE: ${{ vars.REGISTRY }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false # What is released is built from source alone.
      - uses: mamba-org/setup-micromamba@v2
      - uses: docker/setup-buildx-action@v3
      - name: Log in to the registry
        env:
          USERNAME: ${{ vars.REGISTRY_USERNAME || github.actor }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        # Helm reads Docker's credentials too.
        run: docker login "${REGISTRY:?set this variable of the repository to the host of a container registry}" --username "$USERNAME" --password-stdin <<<"$PASSWORD"
      - run: make dist VERSION="$GITHUB_REF_NAME"
      - name: Publish the image
        run: >-
          docker buildx build --push --file deploy/Dockerfile --platform linux/amd64,linux/arm64
          --build-arg VERSION="$GITHUB_REF_NAME" --tag "${IMAGE,,}:$GITHUB_REF_NAME" .
      - name: Publish the chart
        run: make chart VERSION="$GITHUB_REF_NAME" IMAGE="${IMAGE,,}" CHARTS="oci://$REGISTRY/${GITHUB_REPOSITORY_OWNER,,}/charts"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
