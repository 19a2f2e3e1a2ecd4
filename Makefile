GO ?= go
TOOLS := $(CURDIR)/.tools

# Tools are installed by version, apart from go.mod, so that importers do not inherit them.
CONTROLLER_GEN := $(TOOLS)/controller-gen-v0.21.0/controller-gen
GOLANGCI_LINT := $(TOOLS)/golangci-lint-v2.15.0/golangci-lint

.PHONY: build test demo typecheck lint generate bench

build:
	$(GO) build -o bin/kinterpret ./cmd/kinterpret

# Where the binaries cannot be had, the tests on real API servers are skipped, unless REQUIRE_CLUSTER is set.
test:
	@assets=$$(GO=$(GO) hack/kubernetes-binaries.sh) || { \
		echo "Could not get kube-apiserver and etcd, so the tests that need them cannot run." >&2; \
		test -z "$(REQUIRE_CLUSTER)" || exit 1; }; \
	set -x; KUBEBUILDER_ASSETS="$$assets" $(GO) test ./...

demo:
	@assets=$$(GO=$(GO) hack/kubernetes-binaries.sh) && KUBEBUILDER_ASSETS="$$assets" $(GO) run ./examples/federation/demo

typecheck:
	$(GO) build ./...
	$(GO) vet ./...

lint: $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run --allow-parallel-runners ./...

generate: $(CONTROLLER_GEN)
	$(CONTROLLER_GEN) object crd paths=./api/... output:crd:dir=deploy/crds
	$(GO) test ./thirdparty -run IsCurrent -update

$(CONTROLLER_GEN):
	GOBIN=$(@D) $(GO) install sigs.k8s.io/controller-tools/cmd/controller-gen@v0.21.0

$(GOLANGCI_LINT):
	GOBIN=$(@D) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

bench:
	$(GO) run ./internal/bench
