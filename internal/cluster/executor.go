package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"

	"holotable/experiments"
)

// An executor has a farm's workers play a run's batches.
type executor struct {
	*link
	packer   *packer
	id       string // begins the IDs of its workflows
	maxCores int    // or 0
	patience time.Duration

	// ctx ends when the run leaves or fails, and its cause says which.
	ctx   context.Context
	end   context.CancelCauseFunc
	tasks sync.WaitGroup
	wake  chan struct{} // has the dispatcher look again

	mutex   sync.Mutex
	backlog backlog
	out     int // jobs under way
	cores   int // of the workers that the server lists
	// heard is when a worker last answered. It is zero while the server or the workers are lost.
	heard time.Time
}

// Executor plays on at most some of the workers' cores, or on all if that is 0, until leave is called.
func (f *Farm) Executor(ctx context.Context, cores int, say func(string)) (_ experiments.Executor, leave func(), err error) {
	l, err := f.dial(ctx, 0, say)
	if err != nil {
		return nil, nil, err
	}
	e := &executor{link: l, packer: newPacker(), id: "holotable-" + rand.Text(), maxCores: cores, patience: f.wait, wake: make(chan struct{}, 1)}
	e.ctx, e.end = context.WithCancelCause(ctx)
	leave = func() {
		e.end(nil)
		e.tasks.Wait()
		l.Close()
	}
	e.tasks.Go(func() { l.attend(e.ctx) })
	w := &watch{executor: e}
	if err := w.count(); err != nil {
		leave()
		return nil, nil, l.explain(err)
	}
	e.tasks.Go(w.keep)
	e.tasks.Go(e.dispatch)
	return e, leave, nil
}

// Workers is how many cores play for the run.
func (e *executor) Workers() int {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.coresInUse()
}

func (e *executor) coresInUse() int {
	if e.maxCores > 0 {
		return max(1, min(e.cores, e.maxCores))
	}
	return max(1, e.cores)
}

// Appetite is enough to fill each core's next few jobs, even with the smallest batches.
func (e *executor) Appetite() int { return min(256*e.Workers(), 1<<16) }

// Play waits for a batch to be played in one or more jobs.
func (e *executor) Play(ctx context.Context, b experiments.Batch) (*experiments.Records, error) {
	t := newTicket(ctx, b)
	e.change(func() { e.backlog.tickets = append(e.backlog.tickets, t) })
	select {
	case <-t.done:
		return &t.records, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-e.ctx.Done():
		if cause, ok := errors.AsType[failure](context.Cause(e.ctx)); ok {
			return nil, cause
		}
		return nil, e.ctx.Err()
	}
}

// A failure is why a run gave up. It wraps nothing, lest it be taken for an interruption.
type failure string

func (f failure) Error() string { return string(f) }

func (e *executor) fail(err error) { e.end(failure(err.Error())) }

// change alters what the mutex guards, and wakes the dispatcher.
func (e *executor) change(alter func()) {
	e.mutex.Lock()
	alter()
	e.mutex.Unlock()
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

// gatherTime lets the batches that a run asks for together arrive, before any are cut into jobs.
const gatherTime = 2 * time.Millisecond

// dispatch keeps a job running on each core, and another waiting for it.
func (e *executor) dispatch() {
	for number := 0; ; {
		select {
		case <-e.wake:
			time.Sleep(gatherTime)
		case <-e.ctx.Done():
			return
		}
		for tickets := e.nextJob(); tickets != nil; tickets = e.nextJob() {
			number++
			id := fmt.Sprintf("%s-%d", e.id, number)
			e.tasks.Go(func() { e.carry(id, tickets) })
		}
	}
}

func (e *executor) nextJob() []*ticket {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	most := 2 * e.coresInUse()
	if e.maxCores > 0 {
		most = min(most, e.maxCores)
	}
	if e.out >= most || e.heard.IsZero() || e.ctx.Err() != nil {
		return nil
	}
	tickets := e.backlog.cut(e.coresInUse())
	if tickets != nil {
		e.out++
	}
	return tickets
}

// carry sees one job through.
func (e *executor) carry(id string, tickets []*ticket) {
	r, err := e.deliver(id, tickets)
	e.change(func() {
		if e.out--; err == nil {
			err = e.backlog.settle(tickets, r)
		}
	})
	if err != nil {
		e.fail(err)
	}
}

// deliver gets a reply to a job. It outlasts a lost server, for as long as the watch does.
func (e *executor) deliver(id string, tickets []*ticket) (*reply, error) {
	job, err := e.packer.job(tickets)
	if err != nil {
		return nil, err
	}
	missed := map[string]int{}
	for faults := 0; ; {
		sent := time.Now()
		r, err := e.send(id, job.parcel)
		if err == nil && r.Missing != "" {
			if missed[r.Missing]++; missed[r.Missing] > maxAttempts {
				return nil, fmt.Errorf("the workers cannot read the cards or weights that were put on the server at %s", e.address)
			}
			if err = e.packer.supply(e.ctx, r.Missing, job, sent, e.store); err == nil {
				continue
			}
		}
		if err == nil {
			return r, nil
		}
		if cause, ok := errors.AsType[*temporal.ActivityError](err); ok {
			return nil, fmt.Errorf("a job failed on a worker %d times, and last with: %w", maxAttempts, cause.Unwrap())
		}
		if faults++; faults == maxAttempts {
			return nil, fmt.Errorf("the Temporal server at %s failed at a job %d times, and last with: %w", e.address, maxAttempts, err)
		}
		// By then the watch has noticed if the server is lost.
		for ok := pause(e.ctx, watchEvery<<(faults-1)); !ok || !e.inTouch(); ok = pause(e.ctx, watchEvery/4) {
			if !ok {
				return nil, e.ctx.Err()
			}
		}
	}
}

func (e *executor) inTouch() bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return !e.heard.IsZero()
}

// leaveTime is how long a run that has ended goes on calling off its jobs.
const leaveTime = 3 * time.Second

// send starts a job's workflow, or finds it still open, and waits for its end. The reply to a dropped job is empty.
func (e *executor) send(id string, job parcel) (*reply, error) {
	// A start that was cut short might yet happen, with nobody left to call it off.
	lasting, stop := context.WithCancel(context.WithoutCancel(e.ctx))
	defer stop()
	defer context.AfterFunc(e.ctx, func() { time.AfterFunc(leaveTime, stop) })()

	run, err := e.ExecuteWorkflow(lasting, client.StartWorkflowOptions{ID: id, TaskQueue: e.jobQueue(), WorkflowExecutionTimeout: jobLimit}, jobWorkflow, job)
	if err != nil {
		return nil, err
	}
	var packed []byte
	if err = run.Get(e.ctx, &packed); e.ctx.Err() != nil {
		// If this fails, the job is played once or dropped, as after a kill.
		_ = e.TerminateWorkflow(lasting, id, "", "its run has ended")
		return nil, e.ctx.Err()
	} else if err != nil {
		return nil, err
	}
	runID := run.GetRunID()
	e.tasks.Go(func() { e.erase(e.ctx, id, runID) })
	if len(packed) == 0 {
		return &reply{}, nil
	}
	e.change(func() { e.heard = time.Now() })
	return unpack[reply](packed)
}
