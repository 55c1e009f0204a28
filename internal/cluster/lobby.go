package cluster

import (
	"context"
	"fmt"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/taskqueue/v1"
	"go.temporal.io/api/workflowservice/v1"
)

// The server lists whoever polls a queue. So every run and worker polls the
// lobby, where no task ever comes, under a name that gives its build and cores.

// A member is a worker, or a run if it has no cores.
type member struct {
	name  string
	build build
	cores int
}

// identityForm is all that different builds must agree on.
const identityForm = "build %s cores %d %s"

func (m member) identity() string { return fmt.Sprintf(identityForm, m.build, m.cores, m.name) }

func memberOf(identity string) (m member, ok bool) {
	_, err := fmt.Sscanf(identity, identityForm, &m.build, &m.cores, &m.name)
	return m, err == nil && m.cores >= 0
}

// pollTime is a little more than the server holds a poll. It goes on listing a poller for minutes after the last.
const pollTime = 75 * time.Second

// attend keeps this process listed in the lobby until the context ends.
func (l *link) attend(ctx context.Context) {
	for ok := true; ok; ok = pause(ctx, time.Second) {
		poll, stop := context.WithTimeout(ctx, pollTime)
		// Whoever lists the members next meets any fault.
		_, _ = l.WorkflowService().PollWorkflowTaskQueue(poll, &workflowservice.PollWorkflowTaskQueueRequest{
			Namespace: l.namespace, TaskQueue: &taskqueue.TaskQueue{Name: l.lobby, Kind: enums.TASK_QUEUE_KIND_NORMAL}, Identity: l.self.identity(),
		})
		stop()
	}
}

// members are those who have lately polled some queues. A few may have gone since.
func (l *link) members(ctx context.Context, queues ...string) (map[member]bool, error) {
	ctx, stop := context.WithTimeout(ctx, callTime)
	defer stop()
	var pollers []*taskqueue.PollerInfo
	for _, queue := range queues {
		// The service is asked directly, since the client would retry in silence.
		found, err := l.WorkflowService().DescribeTaskQueue(ctx, &workflowservice.DescribeTaskQueueRequest{
			Namespace: l.namespace, TaskQueue: &taskqueue.TaskQueue{Name: queue, Kind: enums.TASK_QUEUE_KIND_NORMAL}, TaskQueueType: enums.TASK_QUEUE_TYPE_WORKFLOW,
		})
		if err != nil {
			return nil, err
		}
		pollers = append(pollers, found.GetPollers()...)
	}
	var latest time.Time // by the server's clock, which need not be ours
	for _, p := range pollers {
		if at := p.GetLastAccessTime().AsTime(); at.After(latest) {
			latest = at
		}
	}
	present := map[member]bool{}
	for _, p := range pollers {
		if m, ok := memberOf(p.GetIdentity()); ok && latest.Sub(p.GetLastAccessTime().AsTime()) < pollTime {
			present[m] = true
		}
	}
	return present, nil
}

// refuse tells a run of workers that play differently, and a worker of such runs, unless they were there before.
func (l *link) refuse(present, before map[member]bool) {
	for m := range present {
		switch {
		case before[m] || m.build == l.self.build:
		case l.self.cores == 0 && m.cores > 0:
			l.say(fmt.Sprintf("Refusing the worker %s: its build would play differently (%s, not %s). Give it this version of cluster.", m.name, m.build, l.self.build))
		case l.self.cores > 0 && m.cores == 0:
			l.say(fmt.Sprintf("The run %s refuses this worker, whose build would play differently (%s, not %s). Use the run's version of cluster here.", m.name, l.self.build, m.build))
		}
	}
}

// pause sleeps, and reports whether the context outlasted it.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
