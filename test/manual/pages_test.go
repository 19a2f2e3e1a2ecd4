package manual

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	"github.com/kinterpret/kinterpret/internal/operation"
)

const root = "../.."

func read(t *testing.T, page string) string {
	content, err := os.ReadFile(filepath.Join(root, page))
	require.NoError(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

func pages(t *testing.T) (all []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md", "examples/*/*.md"} {
		matches, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		for _, match := range matches {
			all = append(all, strings.TrimPrefix(filepath.ToSlash(match), root+"/"))
		}
	}
	return all
}

var (
	link        = regexp.MustCompile(`\]\(([^):\s]+)\)`)
	code        = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^-\w ]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
			path, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if path != "" {
				target = filepath.Join(filepath.Dir(page), path)
			}
			if _, err := os.Stat(filepath.Join(root, target)); !assert.NoError(t, err, page) || anchor == "" {
				continue
			}
			var anchors []string
			for _, title := range heading.FindAllStringSubmatch(read(t, target), -1) {
				anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
			}
			assert.Contains(t, anchors, anchor, "%s links to %s", page, match[1])
		}
	}
}

func TestReadmeListsEveryPage(t *testing.T) {
	for _, page := range pages(t) {
		if filepath.Dir(page) == "docs" {
			assert.Contains(t, read(t, "README.md"), "("+page+")")
		}
	}
}

func TestLuaExamplesHaveNoMistakes(t *testing.T) {
	for _, page := range pages(t) {
		for _, script := range blocks(read(t, page), "lua") {
			assert.Empty(t, lint.LuaFile(page, script))
		}
	}
}

func TestArchitectureNamesEveryFolder(t *testing.T) {
	for _, parent := range []string{"", "internal/"} {
		entries, err := os.ReadDir(filepath.Join(root, parent))
		require.NoError(t, err)
		for _, entry := range entries {
			name := entry.Name()
			isBuilt := name == "bin" || name == "dist"
			if entry.IsDir() && !isBuilt && !strings.HasPrefix(name, ".") {
				assert.Contains(t, read(t, "docs/architecture.md"), "`"+parent+name+"/")
			}
		}
	}
}

func TestConceptsNameEveryHook(t *testing.T) {
	for _, op := range operation.All() {
		assert.Contains(t, read(t, "docs/concepts.md"), fmt.Sprintf("| `%s` | `%s` | `%s` |", op, op.Function(), op.Field()))
	}
}

func TestKitMergesAsItsPageShows(t *testing.T) {
	_, section, _ := strings.Cut(read(t, "docs/kit.md"), "## Merging statuses")
	c := &v1alpha1.ResourceInterpreterCustomization{}
	c.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: "example.com/v1", Kind: "Widget"}
	c.Spec.Customizations.SetScript(v1alpha1.InterpreterOperationAggregateStatus, blocks(section, "lua")[0])
	in, err := kinterpret.New(kinterpret.WithCustomizations(c))
	require.NoError(t, err)

	var input struct {
		StatusItems []v1alpha1.AggregatedStatusItem
	}
	require.NoError(t, yaml.Unmarshal([]byte(blocks(section, "yaml")[0]), &input))
	template := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "example.com/v1", "kind": "Widget"}}
	template.SetGeneration(7)
	merged, err := in.AggregateStatus(t.Context(), template, input.StatusItems)
	require.NoError(t, err)
	status, err := yaml.Marshal(merged.Object["status"])
	require.NoError(t, err)
	assert.YAMLEq(t, blocks(section, "yaml")[1], string(status))
}
