package cluster

import (
	"context"
	"errors"
	"time"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// The names that the server knows.
const (
	jobWorkflow  = "holotable.job"
	noteWorkflow = "holotable.note"
	playActivity = "holotable.play"
)

const (
	heartbeatEvery = 2500 * time.Millisecond
	// A worker that is silent for heartbeatLimit has lost its job to another.
	heartbeatLimit = 10 * time.Second
	// maxAttempts is how many workers may fail at a job, and how often the server may, before the run ends.
	maxAttempts = 5
	// A job that no worker starts within shelfLife is dropped, so a run that is killed leaves no backlog.
	// One that is alive sends it again.
	shelfLife = time.Minute
	// jobLimit is far more than the longest game under the largest search.
	jobLimit = 12 * time.Hour
)

// runJob has a worker play a job. It returns a packed reply, or nothing if the job was dropped.
func runJob(ctx workflow.Context, job parcel) (packed []byte, err error) {
	if workflow.Now(ctx).Sub(workflow.GetInfo(ctx).WorkflowStartTime) > shelfLife {
		return nil, nil
	}
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		ScheduleToStartTimeout: shelfLife, StartToCloseTimeout: jobLimit, HeartbeatTimeout: heartbeatLimit,
		RetryPolicy: &temporal.RetryPolicy{InitialInterval: 250 * time.Millisecond, MaximumAttempts: maxAttempts},
	})
	err = workflow.ExecuteActivity(ctx, playActivity, job).Get(ctx, &packed)
	if late, ok := errors.AsType[*temporal.TimeoutError](err); ok && late.TimeoutType() == enums.TIMEOUT_TYPE_SCHEDULE_TO_START {
		return nil, nil
	}
	return packed, err
}

// eraseAfter gives the server time to finish with a workflow. Deletions that come sooner hold each other up.
const eraseAfter = 5 * time.Minute

// erase spares the server a finished history, which it would keep for a day or more. If it fails, that is all the harm.
func (l *link) erase(ctx context.Context, id, runID string) {
	if !pause(ctx, eraseAfter) {
		return
	}
	ctx, stop := context.WithTimeout(ctx, callTime)
	defer stop()
	_, _ = l.WorkflowService().DeleteWorkflowExecution(ctx, &workflowservice.DeleteWorkflowExecutionRequest{
		Namespace: l.namespace, WorkflowExecution: &common.WorkflowExecution{WorkflowId: id, RunId: runID},
	})
}

// takeNote does nothing. That it ends shows that there is a worker, and its history keeps its input.
func takeNote(workflow.Context, []byte) error { return nil }

// note starts a note, or finds the open one of that ID.
func (l *link) note(ctx context.Context, id string, data []byte, life time.Duration) (client.WorkflowRun, error) {
	return l.ExecuteWorkflow(ctx, client.StartWorkflowOptions{ID: id, TaskQueue: l.jobQueue(), WorkflowExecutionTimeout: life}, noteWorkflow, data)
}

// store puts a shipment's parts on the server, which keeps them for the namespace's time of retention.
func (l *link) store(ctx context.Context, s *shipment) error {
	for i, part := range s.parts {
		if _, err := l.note(ctx, s.partID(i), part, shelfLife); err != nil {
			return err
		}
	}
	return nil
}

// A missing is the hash of a parcel that its run has yet to store, or that the server has forgotten.
type missing string

func (m missing) Error() string { return "the server lacks the parcel " + string(m) }

// fetch gathers a parcel's parts.
func (l *link) fetch(ctx context.Context, p parcel) (data []byte, err error) {
	for i := range p.Parts {
		history := l.GetWorkflowHistory(ctx, p.partID(i), "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT)
		if !history.HasNext() {
			return nil, missing(p.Hash)
		}
		start, err := history.Next()
		if notFound(err) {
			return nil, missing(p.Hash)
		} else if err != nil {
			return nil, err
		}
		var part []byte
		if err := converter.GetDefaultDataConverter().FromPayloads(start.GetWorkflowExecutionStartedEventAttributes().GetInput(), &part); err != nil {
			return nil, err
		}
		data = append(data, part...)
	}
	return data, nil
}

func notFound(err error) bool {
	_, ok := errors.AsType[*serviceerror.NotFound](err)
	return ok
}
