GO ?= go
TOOLS := $(CURDIR)/.tools

# Tools are installed by version, apart from go.mod, so that importers do not inherit them.
CONTROLLER_GEN := $(TOOLS)/controller-gen-v0.21.0/controller-gen
GOLANGCI_LINT := $(TOOLS)/golangci-lint-v2.15.0/golangci-lint
STYLUA_VERSION := 2.5.2
STYLUA := $(TOOLS)/stylua-$(STYLUA_VERSION)/bin/stylua
HELM_VERSION := 4.2.0
HELM := $(TOOLS)/helm-$(HELM_VERSION)/bin/helm
GOVULNCHECK_VERSION := v1.11.0
APIDIFF_VERSION := v0.0.0-20251219203646-944ab1f22d93
APIDIFF := $(TOOLS)/apidiff-$(APIDIFF_VERSION)/apidiff

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
FUZZ ?= .
FUZZTIME ?= 1m
CALLS ?= 1000000
PROJECT ?= kubernetes
PROGRAMS ?= 1000000
SEED ?= 0
BREAKS ?= hack/api-breaks.txt
# Modules of their own, which ./... does not reach.
ADAPTERS := adapters
PEERS := test/peers
# None of these links client-go, which takes minutes to compile again for the race detector.
RACE ?= ./interpreter ./dependency ./webhook ./webhook/server ./test/soak

.PHONY: build test test-adapters test-peers try-helm race compare-lua demo record typecheck lint lint-lua format-lua crds generate check-generated bench bench-peers fuzz soak dist chart check-install apidiff vulncheck

build:
	$(GO) build -o bin/kinterpret ./cmd/kinterpret

test: TEST_ARGS = ./...
test: test-adapters test-peers try-helm
race: TEST_ARGS = -race $(RACE)

# Where the binaries cannot be had, the tests on real API servers are skipped, unless REQUIRE_CLUSTER is set.
# So are those against real Lua, unless REQUIRE_LUA is.
test race:
	@assets=$$(GO=$(GO) hack/kubernetes-binaries.sh) || { \
		echo "Could not get kube-apiserver and etcd, so the tests that need them cannot run." >&2; \
		test -z "$(REQUIRE_CLUSTER)" || exit 1; }; \
	lua=$$(hack/lua-binaries.sh) || { \
		echo "Could not get lua5.1 and lua5.3, so the tests that need them cannot run." >&2; \
		test -z "$(REQUIRE_LUA)" || exit 1; }; \
	set -x; KUBEBUILDER_ASSETS="$$assets" KINTERPRET_LUA="$$lua" KINTERPRET_HELM="$(HELM)" $(GO) test $(TEST_ARGS)

try-helm:
	@$(MAKE) --silent $(HELM) || { \
		echo "Could not get helm, so the chart's tests cannot run." >&2; \
		test -z "$(REQUIRE_CLUSTER)"; }

test-adapters:
	$(GO) -C $(ADAPTERS) test ./...

test-peers:
	@assets=$$(GO=$(GO) hack/kubernetes-binaries.sh) || test -z "$(REQUIRE_CLUSTER)" || exit 1; \
	set -x; KUBEBUILDER_ASSETS="$$assets" $(GO) -C $(PEERS) test

compare-lua:
	@lua=$$(hack/lua-binaries.sh) && GOGC=1000 KINTERPRET_LUA="$$lua" \
		$(GO) test ./test/reallua -count 1 -timeout 3h -v -run 'TestGeneratedPrograms$$' -programs $(PROGRAMS) -seed $(SEED)

demo:
	@assets=$$(GO=$(GO) hack/kubernetes-binaries.sh) && KUBEBUILDER_ASSETS="$$assets" $(GO) run ./examples/federation/demo $(if $(PAUSE),-pause)

record:
	@assets=$$(GO=$(GO) hack/kubernetes-binaries.sh) && KUBEBUILDER_ASSETS="$$assets" $(GO) run ./test/record \
		-project '$(PROJECT)' -only '$(value ONLY)' -binaries '$(BINARIES)' -source '$(SOURCE)' -release '$(RELEASE)' $(RECORDFLAGS)

typecheck:
	$(GO) build ./...
	$(GO) vet ./...
	$(GO) -C $(ADAPTERS) vet ./...
	$(GO) -C $(PEERS) vet ./...

lint: $(GOLANGCI_LINT) lint-lua
	$(GOLANGCI_LINT) run --allow-parallel-runners ./...
	cd $(ADAPTERS) && $(GOLANGCI_LINT) run --allow-parallel-runners ./...
	cd $(PEERS) && $(GOLANGCI_LINT) run --allow-parallel-runners ./...

# It needs the network, and its answer changes without a commit, so .ci/run leaves it out.
vulncheck:
	$(GO) run golang.org/x/vuln/cmd/govulncheck@$(GOVULNCHECK_VERSION) ./...
	$(GO) -C $(ADAPTERS) run golang.org/x/vuln/cmd/govulncheck@$(GOVULNCHECK_VERSION) ./...

lint-lua: $(STYLUA)
	$(STYLUA) --check thirdparty/catalog

format-lua: $(STYLUA)
	$(STYLUA) thirdparty/catalog

$(STYLUA):
	micromamba create --yes --quiet --prefix $(TOOLS)/stylua-$(STYLUA_VERSION) --override-channels --channel conda-forge stylua=$(STYLUA_VERSION)

$(HELM):
	micromamba create --yes --quiet --prefix $(TOOLS)/helm-$(HELM_VERSION) --override-channels --channel conda-forge kubernetes-helm=$(HELM_VERSION)

crds:
	$(GO) run ./hack/crds $(if $(CRD_SERVER),-server $(CRD_SERVER))

# One table is made from the upstream CRDs. Without them, its test fails and says how to get them.
generate: $(CONTROLLER_GEN) $(HELM)
	$(CONTROLLER_GEN) object crd paths=./api/... output:crd:dir=deploy/crds
	hack/render-deploy.sh $(HELM)
	$(GO) test ./thirdparty -run IsCurrent -update

check-generated:
	GO=$(GO) hack/check-generated.sh $(TOOLS)

$(CONTROLLER_GEN):
	GOBIN=$(@D) $(GO) install sigs.k8s.io/controller-tools/cmd/controller-gen@v0.21.0

$(GOLANGCI_LINT):
	GOBIN=$(@D) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

bench:
	$(GO) run ./test/bench

bench-peers:
	$(GO) -C $(PEERS) test -bench . -count 5

fuzz:
	lua=$$(hack/lua-binaries.sh) && KINTERPRET_LUA="$$lua" GO=$(GO) hack/fuzz.sh $(FUZZTIME) '$(value FUZZ)' $(FUZZFLAGS)

soak:
	$(GO) test ./test/soak -count 1 -timeout 1h -v -calls $(CALLS)

dist:
	GO=$(GO) hack/dist.sh dist $(VERSION) $(PLATFORMS)

# With CHARTS, an oci:// address, it also pushes the chart.
chart: $(HELM)
	@test -n "$(IMAGE)" || { echo "Name the image without its tag: make chart IMAGE=registry.example.com/kinterpret VERSION=v1.0.0" >&2; exit 1; }
	hack/package-chart.sh $(HELM) dist $(VERSION) $(IMAGE)
	$(if $(CHARTS),$(HELM) push dist/kinterpret-$(VERSION:v%=%).tgz $(CHARTS))

check-install:
	GO=$(GO) hack/check-install.sh

apidiff: $(APIDIFF)
	@test -n "$(BASE)" || { echo "Name the commit to compare with: make apidiff BASE=v1.0.0" >&2; exit 1; }
	GO=$(GO) hack/apidiff.sh $(APIDIFF) $(BASE) $(BREAKS)

$(APIDIFF):
	GOBIN=$(@D) $(GO) install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
