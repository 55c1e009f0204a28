package cluster

import (
	"context"
	"fmt"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"holotable/internal/prose"
)

// lookEvery is how often a worker looks at the lobby, and so at whether the server is there.
const lookEvery = 5 * time.Second

// Work plays jobs on some cores until the context ends, and then hands back the games that it has finished.
func (f *Farm) Work(ctx context.Context, cores int, say func(string)) error {
	l, err := f.dial(ctx, cores, say)
	if err != nil {
		return err
	}
	defer l.Close()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	w := worker.New(l.Client, l.jobQueue(), worker.Options{
		MaxConcurrentActivityExecutionSize: cores,
		MaxConcurrentActivityTaskPollers:   min(cores, 8),
		DisableEagerActivities:             true, // they would jump the queue, and a run folds in order
		MaxHeartbeatThrottleInterval:       heartbeatEvery,
		DeadlockDetectionTimeout:           heartbeatLimit, // games keep every core busy
		WorkerStopTimeout:                  heartbeatLimit,
		OnFatalError:                       func(err error) { fail(l.explain(err)) },
	})
	p := newPlayer(cores, l.fetch)
	w.RegisterWorkflowWithOptions(runJob, workflow.RegisterOptions{Name: jobWorkflow})
	w.RegisterWorkflowWithOptions(takeNote, workflow.RegisterOptions{Name: noteWorkflow})
	w.RegisterActivityWithOptions(func(ctx context.Context, job parcel) ([]byte, error) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		go func() {
			// A heartbeat for a job that has been called off ends the context.
			for pause(ctx, heartbeatEvery) {
				activity.RecordHeartbeat(ctx)
			}
		}()
		packed, err := p.play(ctx, job, activity.GetWorkerStopChannel(ctx))
		if err != nil && ctx.Err() == nil {
			say(fmt.Sprintf("A job failed: %v", err))
		}
		return packed, err
	}, activity.RegisterOptions{Name: playActivity})
	if err := w.Start(); err != nil {
		return l.explain(err)
	}
	defer w.Stop()

	go l.attend(ctx)
	say(fmt.Sprintf("The worker %s is ready at %s, with %s (build %s).", l.self.name, l.address, prose.Count(cores, "core"), l.self.build))
	l.lookOn(ctx)
	return context.Cause(ctx)
}

// lookOn tells a worker's user of runs that refuse it, and of the server's going and coming.
func (l *link) lookOn(ctx context.Context) {
	var before map[member]bool
	for lost, ok := false, true; ok; ok = pause(ctx, lookEvery) {
		present, err := l.members(ctx, l.lobby)
		switch {
		case ctx.Err() != nil:
		case err != nil && !lost:
			l.say(fmt.Sprintf("Lost the Temporal server at %s, and trying again until it is back (%v).", l.address, err))
		case err == nil && lost:
			l.say("The server is back.")
		}
		if lost = err != nil; !lost {
			l.refuse(present, before)
			before = present
		}
	}
}
