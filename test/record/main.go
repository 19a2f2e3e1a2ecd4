// Record takes objects through scenarios on a real control plane, and saves
// each with what was true of it. See docs/recordings.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// scenariosFolder has a folder for each project.
var scenariosFolder = localcluster.Repository("test/record/scenarios")

type options struct {
	project, only          string
	output, trialsOutput   string
	skipsSteps, skipsHooks bool
	supplied               supplied
	pace                   pace
}

func main() {
	var o options
	flag.StringVar(&o.project, "project", "kubernetes", "a folder in test/record/scenarios")
	flag.StringVar(&o.only, "only", "", "a regular expression for the names of the scenarios to run")
	flag.StringVar(&o.output, "output", localcluster.Repository(recording.Folder), "the folder of recordings")
	flag.StringVar(&o.trialsOutput, "trials", localcluster.Repository(recording.TrialsFolder), "the folder of trials")
	flag.BoolVar(&o.skipsSteps, "skip-steps", false, "only try the writing hooks")
	flag.BoolVar(&o.skipsHooks, "skip-hooks", false, "only record the steps")
	flag.StringVar(&o.supplied.binaries, "binaries", "", "the folder with the operator's programs")
	flag.StringVar(&o.supplied.source, "source", "", "the operator's source tree, for its CRDs and webhook configurations")
	flag.StringVar(&o.supplied.release, "release", "", "the operator's release or commit")
	flag.DurationVar(&o.pace.quiet, "quiet", 3*time.Second, "how long nothing must change before an object is recorded")
	flag.DurationVar(&o.pace.timeout, "timeout", 3*time.Minute, "how long a step may take")
	flag.Parse()
	log.SetFlags(log.Ltime)
	if flag.NArg() > 0 {
		log.Fatalf("%q is no flag", flag.Arg(0))
	}
	ctrllog.SetLogger(logr.Discard())

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := record(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// record saves the scenarios that ran to their end, and reports the others.
func record(ctx context.Context, o options) (err error) {
	only, err := regexp.Compile(o.only)
	if err != nil {
		return fmt.Errorf("-only: %w", err)
	}
	project, err := loadProject(ctx, scenariosFolder, o.project)
	if err != nil {
		return err
	}
	scenarios := slices.DeleteFunc(project.scenarios, func(s scenario) bool { return !only.MatchString(s.Name) })
	if len(scenarios) == 0 {
		return fmt.Errorf("no scenario of %s matches %q", o.project, o.only)
	}
	if err := o.supplied.check(project.operator); err != nil {
		return err
	}

	stage, err := startStage(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stage.stop()) }()
	release := stage.release
	if project.operator != nil {
		release = o.supplied.release
		if err := project.operator.start(ctx, stage, o.supplied); err != nil {
			return errors.Join(err, stage.keepLogs())
		}
	}

	scenarios, err = withVariables(scenarios, stage.variables)
	if err != nil {
		return err
	}
	in, err := kinterpret.New()
	if err != nil {
		return err
	}
	rec := recorder{options: o, stage: stage, in: in, controller: o.project + " " + release}
	if !o.skipsSteps {
		err = rec.recordSteps(ctx, scenarios)
	}
	if !o.skipsHooks {
		err = errors.Join(err, rec.tryHooks(ctx, scenarios))
	}
	if err != nil {
		return errors.Join(err, stage.keepLogs())
	}
	return nil
}

// A recorder has a stage on which a project's controllers run.
type recorder struct {
	options
	stage *stage
	in    *interpreter.Interpreter
	// controller is the project and its release.
	controller string
}

func (rec recorder) recordSteps(ctx context.Context, scenarios []scenario) error {
	var hasWrongSelector atomic.Bool
	recordings, playErr := playAll(ctx, rec.stage, scenarios, rec.pace, func(ctx context.Context, r recording.Recording) error {
		log.Print(r.File)
		// The fault is the hook's, so the recording is kept.
		if err := checkSelectors(ctx, rec.in, rec.stage, r); err != nil {
			log.Printf("%s: %v", r.File, err)
			hasWrongSelector.Store(true)
		}
		return nil
	})
	if hasWrongSelector.Load() {
		playErr = errors.Join(playErr, errors.New("GetPodTemplates does not find the pods that exist: see above"))
	}
	if len(recordings) == 0 {
		return playErr
	}
	for i := range recordings {
		recordings[i].Controller = rec.controller
	}
	log.Printf("Saving %d recordings in %s", len(recordings), rec.output)
	return errors.Join(playErr, recording.Save(context.WithoutCancel(ctx), rec.output, recordings))
}

// tryHooks saves the trials that show a fault too, so that their replay fails until the hook is mended and tried again.
func (rec recorder) tryHooks(ctx context.Context, scenarios []scenario) error {
	all, err := tryAll(ctx, rec.stage, rec.in, scenarios, rec.pace)
	errs := []error{err}
	for _, trials := range all {
		trials.Controller = rec.controller
		errs = append(errs, trials.Save(rec.trialsOutput))
		for _, trial := range trials.Tried {
			if trial.Fault != "" {
				errs = append(errs, fmt.Errorf("%s: %s: %s", trials.File, trial.Name, trial.Fault))
			}
		}
	}
	return errors.Join(errs...)
}
