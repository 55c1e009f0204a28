package experiments

import (
	"context"
	"sync/atomic"
)

// Bundler is an executor that sends batches away many at a time, and so wants
// more of them at once than it has workers.
type Bundler interface {
	Executor
	// Appetite is how many batches it wants at once, and at least 1. It may change during a run.
	Appetite() int
}

// Batches that are done wait in memory for the oldest that is not. These bound them.
const (
	batchesAhead = 8       // for each worker
	bundledAhead = 1 << 17 // batches in all, for a bundler
	gamesAhead   = 1 << 20
)

// A window holds back new batches while a bundler has its fill, or while too many games await folding.
type window struct {
	appetite func() int
	playing  atomic.Int64 // batches
	unfolded atomic.Int64 // games
	moved    chan struct{}
}

// newWindow also says how many batches may queue to be folded. The executor may be nil.
func newWindow(e Executor) (w *window, queue int) {
	w = &window{appetite: func() int { return 1 }, moved: make(chan struct{}, 1)}
	if b, ok := e.(Bundler); ok {
		w.appetite = b.Appetite
		return w, bundledAhead
	} else if e != nil {
		w.appetite = e.Workers
	}
	return w, batchesAhead * w.appetite()
}

// enter waits for room for a batch. Only one goroutine calls it.
func (w *window) enter(ctx context.Context, games int) error {
	for w.playing.Load() >= int64(w.appetite()) || w.unfolded.Load() >= gamesAhead {
		select {
		case <-w.moved:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	w.playing.Add(1)
	w.unfolded.Add(int64(games))
	return nil
}

func (w *window) played() { w.lower(&w.playing, 1) }

func (w *window) folded(games int) { w.lower(&w.unfolded, games) }

func (w *window) lower(count *atomic.Int64, by int) {
	count.Add(-int64(by))
	select {
	case w.moved <- struct{}{}:
	default:
	}
}
