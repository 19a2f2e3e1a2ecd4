package editor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// ErrCancelled means that the person changed nothing, or emptied the file.
var ErrCancelled = errors.New("cancelled")

const errorMarker = "-- error: "

// Editor runs the program that KUBE_EDITOR or EDITOR names.
type Editor struct {
	Stdin  io.Reader
	Output io.Writer
	// WithDocs adds a line about each hook.
	WithDocs bool
}

// Edit opens original and hands the result to save. If that fails, or the text
// cannot be understood, the error says where the person's changes are kept.
func (e Editor) Edit(original *v1alpha1.ResourceInterpreterCustomization, save func(*v1alpha1.ResourceInterpreterCustomization) error) error {
	text, err := render(original, e.WithDocs)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp("", "kinterpret-edit-*.lua")
	if err != nil {
		return err
	}
	path := file.Name()
	var edited *v1alpha1.ResourceInterpreterCustomization
	err = file.Close()
	if err == nil {
		edited, err = e.editUntilUnderstood(path, text, original)
	}
	if err == nil {
		err = save(edited)
	}
	left, _ := os.ReadFile(path)
	if err != nil && !errors.Is(err, ErrCancelled) && string(left) != text {
		return fmt.Errorf("%w; your changes are kept in %s", err, path)
	}
	_ = os.Remove(path) // Nothing in it is needed any more.
	return err
}

func (e Editor) editUntilUnderstood(path, text string, original *v1alpha1.ResourceInterpreterCustomization) (*v1alpha1.ResourceInterpreterCustomization, error) {
	var fault error
	for {
		saved, err := e.open(path, text)
		switch {
		case err != nil:
			return nil, err
		case isEmpty(saved):
			return nil, ErrCancelled
		case fault != nil && saved == text:
			return nil, fault
		}
		if strings.HasPrefix(saved, errorMarker) {
			_, saved, _ = strings.Cut(saved, "\n")
		}
		edited, err := parse(saved, original)
		if err == nil && isSame(edited, original) {
			return nil, ErrCancelled
		}
		if err == nil {
			return edited, nil
		}
		fault, text = err, errorMarker+err.Error()+"\n"+saved
	}
}

func (e Editor) open(path, text string) (string, error) {
	err := os.WriteFile(path, []byte(text), 0o600)
	if err != nil {
		return "", err
	}
	command := editorCommand(path)
	command.Stdin, command.Stdout, command.Stderr = e.Stdin, e.Output, e.Output
	err = command.Run()
	if err != nil {
		return "", fmt.Errorf("the editor failed: %w", err)
	}
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = manifest.UTF8(path, data)
	}
	return string(data), err
}

// editorCommand lets the setting hold arguments and quotes, as kubectl and git do.
func editorCommand(path string) *exec.Cmd {
	setting := cmp.Or(strings.TrimSpace(os.Getenv("KUBE_EDITOR")), strings.TrimSpace(os.Getenv("EDITOR")))
	if runtime.GOOS != "windows" {
		return exec.Command("sh", "-c", cmp.Or(setting, "vi")+` "$1"`, "sh", path)
	}
	words := strings.Fields(cmp.Or(setting, "notepad"))
	program, arguments, quoted := strings.Cut(strings.TrimPrefix(setting, `"`), `"`)
	if quoted {
		words = append([]string{program}, strings.Fields(arguments)...)
	}
	return exec.Command(words[0], append(words[1:], path)...)
}
