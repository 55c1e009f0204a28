//go:build integration && unix

package cluster

import (
	"bytes"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"go.temporal.io/api/workflow/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/cli"
)

// The tests run real processes: this program under other names, and temporal from the PATH.
func TestMain(m *testing.M) {
	cluster := func() { os.Exit(int(cli.Cluster(new(Farm)))) }
	testscript.Main(m, map[string]func(){
		"selfplay": func() { os.Exit(int(cli.Selfplay())) },
		"report":   func() { os.Exit(int(cli.Report())) },
		"cluster":  cluster,
		"other-cluster": func() {
			thisBuild = func() build { return buildWith(must(cards.Builtin().With(newCard))) }
			cluster()
		},
	})
}

// A process is a program that a test has started. It is killed when the test ends.
type process struct {
	*exec.Cmd
	t        testing.TB
	out, err transcript
	ended    chan struct{}
}

type transcript struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}

// start runs a program in an empty folder, out of reach of the user's own settings for Temporal.
func start(t testing.TB, env []string, program string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.Command(program, args...), t: t, ended: make(chan struct{})}
	p.Dir, p.Stdout, p.Stderr = t.TempDir(), &p.out, &p.err
	p.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TEMPORAL_") })
	p.Env = append(append(p.Env, "TEMPORAL_CONFIG_FILE="+filepath.Join(p.Dir, "none")), env...)
	if err := p.Start(); err != nil {
		t.Fatalf("%v (docs/cluster.md says how to install temporal)", err)
	}
	go func() {
		_ = p.Wait()
		close(p.ended)
	}()
	t.Cleanup(func() {
		if p.kill(); t.Failed() {
			t.Logf("%s said:\n%s", p.Args, &p.err)
		}
	})
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill()
	<-p.ended
}

// ends requires an exit status, and returns the standard output.
func (p *process) ends(want cli.Status) string {
	p.t.Helper()
	until(p.t, "the end of "+p.Args[0], func() bool { return closed(p.ended) })
	if got := p.ProcessState.ExitCode(); got != int(want) {
		p.t.Fatalf("%s ended with status %d, not %d", p.Args, got, want)
	}
	return p.out.String()
}

func (p *process) interrupt() string {
	p.t.Helper()
	_ = p.Process.Signal(os.Interrupt)
	return p.ends(cli.Interrupted)
}

func (p *process) says(text string) {
	p.t.Helper()
	until(p.t, "the words "+text, func() bool { return closed(p.ended) || strings.Contains(p.err.String(), text) })
	if !strings.Contains(p.err.String(), text) {
		p.t.Fatalf("%s ended without saying %q", p.Args, text)
	}
}

func until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(4 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A server is Temporal's, for development. It keeps nothing over a restart, unless given a file.
type server struct {
	*process
	address string
	args    []string
	client  client.Client
}

func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func startServer(t testing.TB, args ...string) *server {
	s := &server{address: freeAddress(t)}
	host, port, _ := net.SplitHostPort(s.address)
	s.args = append([]string{"server", "start-dev", "--headless", "--ip", host, "--port", port}, args...)
	s.boot(t)
	s.client = must(client.Dial(client.Options{HostPort: s.address, Logger: silent}))
	t.Cleanup(s.client.Close)
	return s
}

func (s *server) boot(t testing.TB) {
	s.process = start(t, nil, "temporal", s.args...)
	until(t, "the server", func() bool { return closed(s.ended) || strings.Contains(s.out.String(), "Server:") })
	if closed(s.ended) {
		t.Fatal("the server did not start")
	}
}

// A rig is one test's task queue on a server.
type rig struct {
	*server
	t     testing.TB
	queue string
}

func (s *server) rig(t testing.TB) rig { return rig{s, t, t.Name()} }

func (r rig) start(program string, args ...string) *process {
	r.t.Helper()
	return start(r.t, []string{"GOMAXPROCS=1"}, program, append(args, "--address", r.address, "--task-queue", r.queue)...)
}

// worker starts one of one core.
func (r rig) worker() *process {
	r.t.Helper()
	p := r.start("cluster", "worker")
	p.says("is ready")
	return p
}

func (r rig) run(args ...string) *process {
	r.t.Helper()
	return r.start("cluster", append([]string{"run", "--json"}, args...)...)
}

// workflows lists the rig's workflows of a type and a status.
func (r rig) workflows(kind, status string) (all []*workflow.WorkflowExecutionInfo) {
	request := &workflowservice.ListWorkflowExecutionsRequest{
		Query: "TaskQueue STARTS_WITH '" + r.queue + "-' AND WorkflowType = '" + kind + "' AND ExecutionStatus = '" + status + "'",
	}
	for {
		page := must(r.client.ListWorkflow(r.t.Context(), request))
		if all, request.NextPageToken = append(all, page.Executions...), page.NextPageToken; len(page.NextPageToken) == 0 {
			return all
		}
	}
}

// playing finds a job that a worker has under way, or else is empty.
func (r rig) playing(worker *process) (id string) {
	for _, job := range r.workflows(jobWorkflow, "Running") {
		for _, a := range must(r.client.DescribeWorkflow(r.t.Context(), job.Execution.WorkflowId, "")).RawResponse.PendingActivities {
			if m, _ := memberOf(a.LastWorkerIdentity); strings.HasPrefix(m.name, strconv.Itoa(worker.Process.Pid)+"@") {
				return job.Execution.WorkflowId
			}
		}
	}
	return ""
}

func locally(t testing.TB, args ...string) string {
	t.Helper()
	return start(t, nil, "selfplay", append([]string{"run", "--json"}, args...)...).ends(cli.Done)
}

// requireSame compares whole results, which have the digest and the count of games.
func requireSame(t testing.TB, got, want string) {
	t.Helper()
	var result experiments.Result
	if err := json.Unmarshal([]byte(got), &result); err != nil || !result.Complete || result.Digest == "" || got != want {
		t.Fatalf("the cluster's result (%v):\n%s\nthe local one:\n%s", err, got, want)
	}
}

func storedGames(t testing.TB, dir string) int {
	run, err := experiments.Open(dir)
	if err != nil {
		return 0
	}
	defer run.Close()
	result, err := run.Result(t.Context())
	if err != nil {
		return 0
	}
	return result.Games
}
