// Package cli is the command line of selfplay, report and cluster: one file a command.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// Status is how a command ended.
type Status int

// The exit statuses.
const (
	Done        Status = 0
	Failed      Status = 1 // a check failed, or the run could not finish
	BadInput    Status = 2
	Interrupted Status = 130
)

// A failure ends a command with a status other than BadInput, which any other
// error gets. With a nil cause, the command has already said what is wrong.
type failure struct {
	status Status
	cause  error
}

func (f *failure) Error() string { return fmt.Sprint(f.cause) }

func (f *failure) Unwrap() error { return f.cause }

// Selfplay runs the selfplay command on the process's arguments.
func Selfplay() Status { return execute(selfplayCommand()) }

func selfplayCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     "selfplay",
		Short:   "Play Star Wars: Destiny against itself, and measure what happens",
		Example: "  selfplay demo --open\n  selfplay match mine.txt gs-hero --open",
	}
	root.AddCommand(selfplayCommands()...)
	return root
}

func execute(root *cobra.Command) Status {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)

	addHelp(root)
	root.SilenceUsage, root.SilenceErrors = true, true
	err := root.ExecuteContext(ctx)
	if err == nil {
		return Done
	}
	ended := &failure{BadInput, err}
	errors.As(err, &ended)
	if ended.cause != nil {
		// Cobra spreads a suggestion over several lines.
		message := strings.NewReplacer("\n\nDid you mean this?\n\t", "; did you mean ", "\n\t", " or ").Replace(err.Error())
		fmt.Fprintf(os.Stderr, "%s: %s\n", root.Name(), strings.TrimSpace(message))
	}
	return ended.status
}

// group is a command that only holds others.
func group(use, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(commands...)
	return cmd
}

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
