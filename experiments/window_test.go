package experiments

import (
	"context"
	"sync/atomic"
	"testing"
)

// A growing bundler wants one batch at first, and then answers only once it has been given 30 at a time.
type growing struct {
	*Local
	given atomic.Int64
	full  chan struct{}
}

func (g *growing) Appetite() int { return 1 + 29*int(min(g.given.Load(), 1)) }

func (g *growing) Play(ctx context.Context, b Batch) (*Records, error) {
	if n := g.given.Add(1); n == 31 {
		close(g.full)
	} else if n > 1 {
		<-g.full
	}
	return g.Local.Play(ctx, b)
}

func TestABundlerGetsMoreBatchesAsItsAppetiteGrows(t *testing.T) {
	plan := planOf(t, "{kind: impact, agent: simple, games: 100, deck: rey, field: rey}")
	requireSame(t, resultOf(t, plan, Options{Executor: &growing{Local: NewLocal(1), full: make(chan struct{})}}), resultOf(t, plan, Options{}))
}
