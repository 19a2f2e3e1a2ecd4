package podtemplate

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// EditImages returns content with the images that edit returns, sharing the rest with it.
// It also returns the components that run an image which content does not name.
func EditImages(content map[string]any, references []v1alpha1.PodTemplateReference, edit func(component, image string) (string, error)) (edited map[string]any, unnamed []string, err error) {
	draft, isEdited := jsonvalue.Draft(content), map[string]bool{}
	evidence := map[string]imageEvidence{}
	for _, reference := range references {
		inside, hasGap, err := imagesIn(draft.Object(), reference)
		if err != nil {
			return nil, nil, editing(reference, err)
		}
		evidence[reference.Component] = evidence[reference.Component].with(reference, len(inside) > 0, hasGap)
		for _, pointer := range append(inside, reference.Images...) {
			if isEdited[pointer] {
				continue
			}
			isEdited[pointer] = true
			err := editImage(draft, pointer, func(image string) (string, error) { return edit(reference.Component, image) })
			if err != nil {
				return nil, nil, editing(reference, err)
			}
		}
	}
	for _, reference := range references {
		found, isFirst := evidence[reference.Component]
		if isFirst && found.showsUnnamed() {
			unnamed = append(unnamed, reference.Component)
		}
		delete(evidence, reference.Component)
	}
	return draft.Object(), unnamed, nil
}

func editImage(draft jsonvalue.Field, pointer string, edit func(image string) (string, error)) error {
	place, err := draft.Locate(pointer)
	image, _ := place.Value.(string)
	if image == "" {
		return err
	}
	edited, err := edit(image)
	if err == nil && edited == "" {
		err = errors.New("the edit returned no image")
	}
	if err != nil {
		return fmt.Errorf("image %.200q: %w", image, err)
	}
	place.Replace(edited)
	return nil
}

// imagesIn returns a JSON Pointer to each image of the containers and volumes at a reference's path.
// It has a gap if a container there has no image.
func imagesIn(content map[string]any, reference v1alpha1.PodTemplateReference) (pointers []string, hasGap bool, err error) {
	if reference.Path == "" {
		return nil, false, nil
	}
	place, err := jsonvalue.Locate(content, reference.Path)
	if err != nil {
		return nil, false, err
	}
	spec, specPointer := jsonvalue.Read(place.Value), reference.Path
	if !reference.SpecOnly {
		spec, specPointer = spec.Get("spec"), specPointer+"/spec"
	}
	collect := func(list string, image ...string) {
		index := 0
		for item := range spec.Get(list).Items() {
			if item.Get(image...).Text() != "" {
				pointers = append(pointers, specPointer+jsonvalue.Pointer(list, strconv.Itoa(index))+jsonvalue.Pointer(image...))
			} else if list != "volumes" {
				hasGap = true
			}
			index++
		}
	}
	collect("initContainers", "image")
	collect("containers", "image")
	collect("ephemeralContainers", "image")
	collect("volumes", "image", "reference")
	return pointers, hasGap, spec.Err()
}

// imageEvidence is what the references of one component tell of its images.
type imageEvidence struct {
	saysUnnamed, saysNamed        bool
	hasInside, hasOutside, hasGap bool
}

func (e imageEvidence) with(reference v1alpha1.PodTemplateReference, hasInside, hasGap bool) imageEvidence {
	if reference.UnnamedImages != nil {
		e.saysUnnamed = e.saysUnnamed || *reference.UnnamedImages
		e.saysNamed = e.saysNamed || !*reference.UnnamedImages
	}
	e.hasInside = e.hasInside || hasInside
	e.hasOutside = e.hasOutside || len(reference.Images) > 0
	e.hasGap = e.hasGap || hasGap
	return e
}

func (e imageEvidence) showsUnnamed() bool {
	if e.saysUnnamed || e.saysNamed {
		return e.saysUnnamed
	}
	// An image outside the template is taken to be that of the containers without one.
	return !e.hasOutside && (e.hasGap || !e.hasInside)
}
