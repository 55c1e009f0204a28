package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"holotable/experiments"
	"holotable/internal/prose"
)

// A Farm is other machines that play games. Only the program cluster has one,
// so the others link none of its libraries. Its methods tell the user of
// changes through say, which they may call from any goroutine.
type Farm interface {
	// AddFlags adds the flags that say how to reach it, and those that only a run takes.
	AddFlags(shared, run *pflag.FlagSet)
	// HasFlag reports whether AddFlags added a flag.
	HasFlag(name string) bool
	// Configure checks the flags, and reads the files and the environment that go with them.
	Configure() error
	// Executor plays on at most some of the farm's cores, or on all if that is 0, until leave is called.
	Executor(ctx context.Context, cores int, say func(string)) (e experiments.Executor, leave func(), err error)
	// Work lends the farm some cores until the context ends.
	Work(ctx context.Context, cores int, say func(string)) error
}

// Cluster runs the cluster command on the process's arguments.
func Cluster(farm Farm) Status { return execute(clusterCommand(farm)) }

func clusterCommand(farm Farm) *cobra.Command {
	root := &cobra.Command{
		Use:   "cluster",
		Short: "Run Holotable's experiments on many machines, through a Temporal server",
	}
	run := runOn(farm)
	run.Short = "Run the experiment in a YAML or JSON file on the workers, as selfplay run would here"
	run.Example = "  cluster run experiments/examples/league.yaml --agent mcts --out results/league\n" +
		"  cluster run experiments/examples/league.yaml --address 192.168.1.20:7233 --wait 1h"
	run.Flags().Lookup("workers").Usage = "use at most `N` of the workers' cores, which changes no result (default: all)"
	farm.AddFlags(root.PersistentFlags(), run.Flags())
	root.AddCommand(run, workerCommand(farm))
	return root
}

func workerCommand(farm Farm) *cobra.Command {
	var cores int
	cmd := &cobra.Command{
		Use:     "worker",
		Short:   "Play games for any run on the server, until stopped",
		Example: "  cluster worker\n  cluster worker --address 192.168.1.20:7233 --workers 6",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cores < 1 || cores > 1024 {
				return fmt.Errorf("--workers must be from 1 to 1024, not %d", cores)
			}
			if err := farm.Configure(); err != nil {
				return err
			}
			if err := farm.Work(cmd.Context(), cores, sayTo(cmd.ErrOrStderr())); cmd.Context().Err() == nil {
				return &failure{Failed, err}
			}
			return &failure{status: Interrupted}
		},
	}
	cmd.Flags().IntVar(&cores, "workers", runtime.GOMAXPROCS(0), "play `N` games at once")
	return cmd
}

// joinFarm has the farm play a run in place of this machine.
func (f *experimentFlags) joinFarm(cmd *cobra.Command, options *experiments.Options) (leave func(), err error) {
	if err := f.farm.Configure(); err != nil {
		return nil, err
	}
	cores := 0
	if cmd.Flags().Changed("workers") {
		cores = options.Executor.Workers()
	}
	options.Command = commandWith(withoutFarmFlags(cmd, f.farm, os.Args[1:]))
	options.Executor, leave, err = f.farm.Executor(cmd.Context(), cores, sayTo(cmd.ErrOrStderr()))
	switch {
	case err == nil:
		return leave, nil
	case errors.Is(cmd.Context().Err(), context.Canceled):
		return nil, &failure{status: Interrupted}
	}
	return nil, &failure{Failed, err}
}

// withoutFarmFlags keeps keys and addresses out of the store, and so out of a report that is passed around.
func withoutFarmFlags(cmd *cobra.Command, farm Farm, args []string) (kept []string) {
	for len(args) > 0 {
		var flag *pflag.Flag
		var hasValue bool
		if long, ok := strings.CutPrefix(args[0], "--"); ok {
			long, _, hasValue = strings.Cut(long, "=")
			flag = cmd.Flags().Lookup(long)
		} else if len(args[0]) > 1 && args[0][0] == '-' {
			flag, hasValue = cmd.Flags().ShorthandLookup(args[0][1:2]), len(args[0]) > 2
		}
		words := 1
		if flag != nil && !hasValue && flag.NoOptDefVal == "" {
			words = min(2, len(args))
		}
		if flag == nil || !farm.HasFlag(flag.Name) {
			kept = append(kept, args[:words]...)
		}
		args = args[words:]
	}
	return kept
}

// sayTo writes notices, which may quote other machines, in place of any progress bar.
func sayTo(w io.Writer) func(string) {
	wipe := ""
	if newProgressBar(w).bar != nil {
		wipe = "\r" + strings.Repeat(" ", 79) + "\r"
	}
	return func(text string) { fmt.Fprintln(w, wipe+prose.Printable(text)) }
}
