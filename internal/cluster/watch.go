package cluster

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.temporal.io/sdk/temporal"

	"holotable/internal/prose"
)

const (
	watchEvery = time.Second
	// After quietTime with no reply, a run asks whether any worker is there. One has answerTime to say so.
	quietTime  = 5 * time.Second
	answerTime = 4 * time.Second
)

// A watch tells a run's user who plays for it, and what it is waiting for. It ends a run that has waited too long.
type watch struct {
	*executor
	present map[member]bool
	// workers and strangers count those of this build and of others.
	workers, strangers int
	announced          string

	// trouble is what the user was last told is wrong, or empty once it is put right.
	trouble string
	// fine is when the run last had a worker, or needed none.
	fine time.Time
}

var errNoWorker = errors.New("no worker answers")

func (w *watch) keep() {
	w.fine = time.Now()
	for err := error(nil); ; err = w.count() {
		if err == nil {
			err = w.listen()
		}
		if w.ctx.Err() != nil {
			return
		}
		if err == nil {
			w.announce()
		} else {
			w.complain(err)
		}
		pause(w.ctx, watchEvery)
	}
}

// count asks the server who is there.
func (w *watch) count() error {
	// A server that splits a queue lists only some of its pollers, so a worker is looked for in two.
	present, err := w.members(w.ctx, w.lobby, w.jobQueue())
	if err != nil {
		return err
	}
	w.refuse(present, w.present)
	w.present, w.workers, w.strangers = present, 0, 0
	cores := 0
	for m := range present {
		switch {
		case m.cores == 0:
		case m.build == w.self.build:
			w.workers, cores = w.workers+1, cores+m.cores
		default:
			w.strangers++
		}
	}
	w.change(func() { w.cores = cores })
	return nil
}

// listen makes sure of a worker, since the server goes on listing those that have gone.
func (w *watch) listen() error {
	w.mutex.Lock()
	quiet := time.Since(w.heard)
	w.mutex.Unlock()
	if quiet < quietTime {
		return nil
	}
	if w.workers == 0 && w.trouble == "" && !w.inTouch() {
		return errNoWorker // as good as certain, so it is said at once
	}
	ctx, stop := context.WithTimeout(w.ctx, callTime)
	defer stop()
	note, err := w.note(ctx, w.id+"-call", nil, answerTime)
	if err == nil {
		err = note.Get(ctx, nil)
	}
	if temporal.IsTimeoutError(err) {
		return errNoWorker
	} else if err != nil {
		return err
	}
	w.change(func() { w.heard = time.Now() })
	return w.count()
}

func (w *watch) announce() {
	text := fmt.Sprintf("Playing on %s of %s.", prose.Count(w.Workers(), "core"), prose.Count(max(1, w.workers), "worker"))
	if text != w.announced {
		w.say(text)
	}
	w.announced, w.trouble, w.fine = text, "", time.Now()
}

func (w *watch) complain(err error) {
	var needed bool
	w.change(func() { w.heard, needed = time.Time{}, w.out > 0 || len(w.backlog.tickets) > 0 })

	trouble, mend := "Lost the Temporal server at "+w.address, fmt.Sprintf(" (%v)", err)
	if errors.Is(err, errNoWorker) {
		trouble, mend = "No worker answers at "+w.address, `; start one with "cluster worker"`
		if w.strangers > 0 {
			trouble = "No worker of this build answers at " + w.address
		}
	}
	if trouble != w.trouble {
		w.say(fmt.Sprintf("%s%s. A run waits up to %s.", trouble, mend, w.patience))
	}
	w.trouble, w.announced = trouble, ""
	if !needed {
		w.fine = time.Now()
	} else if time.Since(w.fine) > w.patience {
		w.fail(fmt.Errorf("gave up after %s, which --wait can lengthen. %s%s", w.patience, trouble, mend))
	}
}
