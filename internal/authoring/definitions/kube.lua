---@meta kube
-- Printed by "kinterpret lua-definitions kube". For editors only: it is never run.

---A Kubernetes quantity such as "500m" or "2Gi". Nil is zero.
---@alias kube.Quantity string|number|nil

---What each replica needs.
---@class kube.Requirements
---@field resourceRequest? table<string, string|number>
---@field nodeClaim? kube.NodeClaim
---@field namespace? string
---@field priorityClassName? string

---The nodes that a replica may run on.
---@class kube.NodeClaim
---@field hardNodeAffinity? table
---@field nodeSelector? table<string, string>
---@field tolerations? table[]

---One group of like pods.
---@class kube.Component
---@field name string
---@field replicas integer
---@field replicaRequirements? kube.Requirements

---A new count for a component, as ReviseComponents gets it.
---@class kube.ComponentCount
---@field name string
---@field replicas integer

---Where an object describes some of its pods, as GetPodTemplates returns it.
---@class kube.PodTemplateReference
---@field component string
---@field path? string A JSON Pointer to the template.
---@field specOnly? boolean The path leads to a pod spec.
---@field images? string[] JSON Pointers to images outside the template.
---@field selector? kube.LabelSelector
---@field fields? table<string, kube.PodField> Where parts of the template are kept outside it, by names such as nodeSelector or labels.
---@field requires? table<string, string> Strings by JSON Pointer, which are stored before any of the fields is written.
---@field unnamedImages? boolean These pods run an image that the object does not name.

---Where an object keeps one field of its pods.
---@class kube.PodField
---@field path? string A JSON Pointer, which need not lead anywhere yet. Without it, the field cannot be changed.
---@field inherits? string[] JSON Pointers to the values that apply if the path has none, the nearest first.
---@field merged? boolean The pods get the entries of all those places.
---@field reserved? string[] Keys that cannot be changed.

---The first result of InterpretLifecycle.
---@alias kube.Phase "Pending"|"Running"|"Suspended"|"Succeeded"|"Failed"

---The first result of InterpretPlacement.
---@alias kube.PlacementMode "Divided"|"Replicated"|"Single"

---The third argument of Divide: the cluster's part of a total, with the ties of the named workload.
---@alias kube.Share fun(total: integer, workload?: string): integer

---Objects that must exist beside their owner, by name or by labels.
---@class kube.Dependency
---@field apiVersion string
---@field kind string
---@field namespace? string
---@field name? string
---@field labelSelector? kube.LabelSelector

---@alias kube.RelationType "Scales"|"Selects"|"Calls"|"Produces"|"Uses"

---How an object belongs together with others, as GetRelations returns it.
---@class kube.Relation: kube.Dependency
---@field type kube.RelationType

---@class kube.LabelSelector
---@field matchLabels? table<string, string>
---@field matchExpressions? { key: string, operator: string, values?: string[] }[]

---One member cluster's report, as AggregateStatus gets it.
---@class kube.StatusItem
---@field clusterName string
---@field status? table
---@field applied? boolean
---@field appliedMessage? string
---@field health? string
---@field healthState? string
---@field healthMessage? string

---@class kube
local kube = {}

---JSON's null, for a result.
---@type userdata
kube.null = nil

---Adds quantities, in the units of the first that is not zero.
---@param ... kube.Quantity
---@return string
function kube.resourceAdd(...) end

---Multiplies a quantity by a number, which may be a fraction.
---@param quantity kube.Quantity
---@param factor number
---@return string
function kube.resourceMultiply(quantity, factor) end

---Returns a quantity in cores or bytes. A negative one is an error.
---@param quantity kube.Quantity
---@return number
function kube.getResourceQuantity(quantity) end

---Returns what the pods of a template need, or nil if they need nothing.
---@param template table A table with the pod's `spec`.
---@return kube.Requirements?
function kube.accuratePodRequirements(template) end

---Returns the ConfigMaps, Secrets, ServiceAccount and volume and device claims that the pods of a template name, or nil.
---@param template table A table with the pod's `spec`.
---@param namespace string|nil Nil is "default".
---@return kube.Dependency[]?
function kube.getPodDependencies(template, namespace) end

---Returns compact JSON with sorted keys, by the rules for a result.
---@param value any
---@return string
function kube.encodeJSON(value) end

---Returns the value of a JSON text, or nil for nil. Malformed JSON is an error.
---@param text string|nil
---@return any
function kube.decodeJSON(text) end

---Returns a table that stays in a result as {} while it is empty.
---@return table
function kube.emptyObject() end

---Returns a table that stays in a result as [] while it is empty.
---@return table
function kube.emptyArray() end

---Ends the call with a refusal to divide the object. It cannot be caught.
---@param reason string
---@return nil
function kube.indivisible(reason) end

---Returns the later sources' answer to this call, or nil if none has the hook. In Divide it is then the part as it came.
---@return any ...
function kube.next() end

return kube
