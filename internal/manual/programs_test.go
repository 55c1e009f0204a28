package manual_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"holotable/experiments"
	"holotable/internal/cli"
	"holotable/internal/cluster"
)

// homeFarm takes and checks the real farm's flags, but plays in this process and reaches no server.
type homeFarm struct{ cluster.Farm }

func (*homeFarm) Executor(_ context.Context, cores int, _ func(string)) (experiments.Executor, func(), error) {
	return experiments.NewLocal(cores), func() {}, nil
}

// Work stops as soon as it has started, as Ctrl-C would stop it.
func (*homeFarm) Work(ctx context.Context, _ int, _ func(string)) error {
	if err := must(os.FindProcess(os.Getpid())).Signal(os.Interrupt); err != nil {
		return err
	}
	<-ctx.Done()
	return ctx.Err()
}

var programs = map[string]func() cli.Status{
	"selfplay": cli.Selfplay,
	"report":   cli.Report,
	"cluster":  func() cli.Status { return cli.Cluster(new(homeFarm)) },
}

// An outcome is how a command ended, and what it wrote.
type outcome struct {
	status         cli.Status
	stdout, stderr string
}

// call runs a program in this process.
func call(t *testing.T, words ...string) outcome {
	dir := t.TempDir()
	out, errs := must(os.Create(filepath.Join(dir, "out"))), must(os.Create(filepath.Join(dir, "err")))
	defer out.Close()
	defer errs.Close()
	args, stdout, stderr := os.Args, os.Stdout, os.Stderr
	defer func() { os.Args, os.Stdout, os.Stderr = args, stdout, stderr }()
	os.Args, os.Stdout, os.Stderr = words, out, errs
	status := programs[words[0]]()
	return outcome{status, string(must(os.ReadFile(out.Name()))), string(must(os.ReadFile(errs.Name())))}
}
