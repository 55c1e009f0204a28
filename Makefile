GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# The packages that start goroutines.
CONCURRENT := ./experiments ./internal/store ./internal/analysis ./internal/report ./internal/train ./internal/cluster
FUZZ_TIME := 20s
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

.PHONY: build dist showcase test test-integration race lint bench bench-cluster profile strength soak fuzz

build:
	go build -o bin/ ./cmd/...

# An archive for each platform, and their checksums.
dist:
	go run ./internal/dist/cmd $(VERSION) $(PLATFORMS)

# Remakes the plots that the README shows.
showcase: build
	rm -rf results/showcase-run
	bin/selfplay impact kylo-ren --field rey --games 4000 --out results/showcase-run
	mkdir -p results/showcase
	cd results/showcase-run/plots && cp impact.png deck-1-health.png deck-1-dice.png ../../showcase/

test:
	go test ./...

# The report's page in a real browser, and the cluster on a real server. It needs chromium and temporal on the PATH.
test-integration:
	go test -tags integration -run Browser ./internal/report
	go test -tags integration -run Server -parallel 9 ./internal/cluster

race:
	go test -race -short -timeout 20m $(CONCURRENT)

lint:
	go vet ./...
	go run $(GOLANGCI_LINT) run ./...

# Speed, as ratios to internal/baseline.
bench: build
	go run ./internal/bench/cmd bin/selfplay

# The figures of docs/cluster.md. It needs Linux, temporal on the PATH, and two quiet cores for two minutes.
bench-cluster:
	go test -tags integration -run '^$$' -bench Cluster -benchtime 1x ./internal/cluster

# Remakes the profile that guides the compiler. Run it on a quiet machine.
profile: export GODEBUG = asyncpreemptoff=1
profile:
	go build -pgo=off -trimpath -o bin/ ./cmd/selfplay
	bin/selfplay bench --time 10s --cpu-profile bin/1.prof
	bin/selfplay bench --time 10s --cpu-profile bin/2.prof --agent heuristic
	bin/selfplay bench --time 5s --cpu-profile bin/3.prof gs-villain gs-hero
	bin/selfplay bench --time 5s --cpu-profile bin/4.prof --agent mcts gs-villain gs-hero
	bin/selfplay bench --time 5s --cpu-profile bin/5.prof experiments/standard/melee-hero.txt experiments/standard/ranged-villain.txt
	go tool pprof -proto bin/[1-5].prof > cmd/selfplay/default.pgo
	cp cmd/selfplay/default.pgo cmd/cluster/

# The tables of docs/agents.md. It takes about 50 minutes of one core.
strength:
	go run ./internal/strength

# A million games of random decks, with the invariants checked after every move.
soak:
	go run ./internal/soak/cmd

fuzz:
	for package in $$(grep -rl --include='*_test.go' '^func Fuzz' . | xargs -n1 dirname | sort -u); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test $$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZ_TIME) || exit 1; \
		done; \
	done
