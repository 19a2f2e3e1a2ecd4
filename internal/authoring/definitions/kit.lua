---@meta kit
-- Printed by "kinterpret lua-definitions kit". For editors only: it is never run.

---Places in a table, such as `spec.ports[name=http].port` or `spec.{head,worker}.image`.
---@alias kit.Path string

---@alias kit.RuleName
---| "sum" # The sum.
---| "count" # The sum, or 0 if no member has a value.
---| "nonZeroSum" # The sum, or nothing if that is 0.
---| "quantity" # The sum of quantities.
---| "min" # The smallest number, time or string.
---| "max" # The largest number, time or string.
---| "first" # The first value that is not empty.
---| "last" # The last value that is not empty.
---| "same" # The value, if the members agree.
---| "messages" # The common text, or else each after its cluster's name.
---| "any" # Whether any member says true.
---| "all" # Whether every member says true.
---| "concat" # The lists, joined.
---| "union" # The lists, joined without repeats.
---| "worst" # As {"worst", a, b, ...}: the worst value, where a is worse than b.
---| "byKey" # As {"byKey", key, rule}: one item for each key.
---| "conditions" # One condition of each type; as {"conditions", policies} with a kit.Policy for each.
---| "generation" # The object's generation once every member has caught up.
---| "generationIfAny" # As "generation", if some member has the field.
---| "set" # As {"set", value}: that value.
---| "drop" # Nothing.

---@alias kit.Policy
---| "all" # False if any is; True if every member says so.
---| "worst" # As "all", among the members that report the type.
---| "unanimous" # As "all", but left out while some member does not report it.
---| "any" # True if any is.
---| "drop" # Left out.

---A name; a list of a rule, its arguments and options; rules by field; or a function.
---@alias kit.Rule kit.RuleName|table|fun(values: any[], clusters: string[], previous: any): any

---Rules by field. A key may name several fields, separated by spaces; "*" is all others.
---@alias kit.Rules table<string, kit.Rule>

---@class kit.Condition
---@field type string
---@field status string
---@field reason? string
---@field message? string
---@field observedGeneration? integer

---Words separated by spaces, or a list of words that may hold spaces.
---@alias kit.Words string|string[]

---The path of a boolean, or a path with the value that suspends and the one that resumes. Without `off`, resuming removes the field.
---@alias kit.Switch kit.Path|{ [1]: kit.Path, on: any, off: any }

---Where a kind has the fields that Kueue writes.
---@class kit.Layout
---@field suspend? kit.Switch
---@field templates? kit.Words
---@field roles? kit.Words
---@field managedBy? kit.Path
---@field controller? string

---The stages list phases if `phase` is set, and else conditions, as "Failed" or "Succeeded=False".
---@class kit.Outcome
---@field phase? kit.Path
---@field message? kit.Path
---@field noun? string
---@field suspend? kit.Switch
---@field pending? kit.Words
---@field running? kit.Words
---@field progressing? kit.Words
---@field failing? kit.Words
---@field suspended? kit.Words
---@field succeeded? kit.Words
---@field failed? kit.Words

---@alias kit.HealthHook fun(obj: table): boolean, string, string

---@class kit
local kit = {}

---Returns the first value that the path selects, or else the default.
---@param root table|nil
---@param path kit.Path
---@param default? any
---@return any
function kit.get(root, path, default) end

---Returns all values that the paths select.
---@param root table|nil
---@param ... kit.Path
---@return any[]
function kit.all(root, ...) end

---Stores the value at each place, making the maps on the way. Nil removes.
---@param root table
---@param path kit.Path
---@param value any
---@return table root
function kit.set(root, path, value) end

---Returns a new map of the named fields.
---@param from table|nil
---@param ... string|kit.Rules Names separated by spaces, or rules whose keys are such names.
---@return table
function kit.pick(from, ...) end

---Takes the member's value wherever it has one.
---@param desired table
---@param observed table|nil
---@param ... kit.Path
---@return table desired
function kit.retain(desired, observed, ...) end

---Takes the member's value where the desired one is unset.
---@param desired table
---@param observed table|nil
---@param ... kit.Path
---@return table desired
function kit.retainUnset(desired, observed, ...) end

---Takes the member's value where the desired one is unset, unless the hub had set it.
---@param desired table
---@param observed table|nil
---@param ... kit.Path Of named fields only.
---@return table desired
function kit.retainLocal(desired, observed, ...) end

---Takes the member's value, and removes the desired one where it has none.
---@param desired table
---@param observed table|nil
---@param ... kit.Path
---@return table desired
function kit.retainExactly(desired, observed, ...) end

---Makes the spec like the member's in its nulls, empty strings, and zero values and durations of the named fields.
---@param desired table
---@param observed table
---@param ... string
---@return table desired
function kit.retainSpelling(desired, observed, ...) end

---Keeps what these field managers own in the member's managedFields.
---@param desired table
---@param observed table|nil
---@param ... string
---@return table desired
function kit.retainManaged(desired, observed, ...) end

---Returns the condition of the first of these types that is present.
---@param from table|nil An object, a status or a list of conditions.
---@param ... string
---@return kit.Condition?
function kit.condition(from, ...) end

---Returns the condition of the first of these types whose status is True.
---@param from table|nil An object, a status or a list of conditions.
---@param ... string
---@return kit.Condition?
function kit.isTrue(from, ...) end

---Returns the condition of the first of these types whose status is False.
---@param from table|nil An object, a status or a list of conditions.
---@param ... string
---@return kit.Condition?
function kit.isFalse(from, ...) end

---Returns "reason: message", or the default for nil.
---@param condition kit.Condition|nil
---@param default? string
---@return string?
function kit.explain(condition, default) end

---Tells whether the status, or else the condition, is of an earlier generation than the object.
---@param obj table
---@param condition? kit.Condition
---@return boolean
function kit.isStale(obj, condition) end

---Judges an object by what controllers commonly write. Without evidence it is healthy and Unknown.
---@param obj table
---@param options? { ignoreGeneration: boolean }
---@return boolean healthy
---@return string state
---@return string message
function kit.conventionalHealth(obj, options) end

---Returns a policy for each type of condition that the members report, by its name.
---@param obj table
---@param items? table
---@return table
function kit.conventionalPolicies(obj, items) end

---Returns a member's report: the named fields of the status, or all, and its generations.
---@param obj table
---@param ... string|kit.Rules Names separated by spaces, or rules whose keys are such names.
---@return table
function kit.reflect(obj, ...) end

---Tells whether every member has this generation of the template and has acted on it.
---@param obj table
---@param items table[]|nil
---@return boolean
function kit.caughtUp(obj, items) end

---Returns the members. The status of a silent one is nil.
---@param items table[]|nil
---@return { clusterName: string, status?: table }[]
function kit.members(items) end

---Merges the members' statuses into the object's. Fields without a rule stay.
---@param obj table
---@param items table[]|nil
---@param rules kit.Rules
---@return table obj
function kit.aggregate(obj, items, rules) end

---Returns what the rule makes of one place in the members' statuses, and stores nothing.
---@param obj table
---@param items table[]|nil
---@param path kit.Path "" is the whole status.
---@param rule kit.Rule
---@return any
function kit.merge(obj, items, path, rule) end

---Returns what the pods of a template need, or nil for nil.
---@param template table|nil
---@return kube.Requirements?
function kit.requirements(template) end

---Returns a component. A name over 32 bytes is cut and ends in a hash.
---@param name string
---@param replicas integer
---@param template? table
---@param options? { priority?: boolean } With priority, it states its priority class even if the caller estimates no quotas.
---@return kube.Component
function kit.component(name, replicas, template, options) end

---Returns the dependencies that the rules find.
---@param root table|nil
---@param rules table[] Each is a kind and its paths, with an optional apiVersion and namespace.
---@param namespace? string|false "" for cluster-scoped kinds, and false if it is not known.
---@param list? kube.Dependency[] A list to add them to.
---@return kube.Dependency[]
function kit.references(root, rules, namespace, list) end

---Returns the result of GetRelations, without repeats, from lists of references by the type of their relation.
---@param byType table<kube.RelationType, kube.Dependency[]>
---@return kube.Relation[]
function kit.relations(byType) end

---Returns a JSON Pointer. A number is a position in a list, counted from 1.
---@param ... string|integer
---@return string
function kit.pointer(...) end

---Returns a selector from a table of labels, or from keys and values in turn. It is nil if there are none, or a value is nil or unfit for a label.
---@param ... table<string, string>|string|nil
---@return kube.LabelSelector?
function kit.selector(...) end

---In Divide, gives the part its share of the counts at these paths of the whole. A percentage stays.
---@param part table
---@param whole table
---@param ... kit.Path
---@return table part
function kit.divide(part, whole, ...) end

---Like kit.divide, but only 0 gives 0: for a surge or an unavailability.
---@param part table
---@param whole table
---@param ... kit.Path
---@return table part
function kit.divideAtLeastOne(part, whole, ...) end

---In Divide, returns the cluster's bounds for an autoscaler, or nil if its maximum comes to 0.
---@param minimum integer
---@param maximum integer
---@param target? string The name of the workload that it scales.
---@return integer? minimum
---@return integer? maximum
function kit.divideBounds(minimum, maximum, target) end

---Divides the replicas, and the counts that go with them, within a schema's limits. Nil leaves the cluster out.
---@param part table
---@param whole table
---@param replicas { path: string, minimum: integer?, maximum: integer?, multipleOf: integer?, enum: integer[]? }
---@param ... { path: string, minimum: integer?, maximum: integer?, multipleOf: integer?, enum: integer[]?, atLeastOne: boolean? }
---@return table? part
function kit.divideWithin(part, whole, replicas, ...) end

---Removes what the paths select.
---@param root table
---@param ... kit.Path
---@return table root
function kit.remove(root, ...) end

---Adds items to the list at the path, which is made if need be.
---@param root table
---@param path kit.Path
---@param items any[]|nil
---@return table root
function kit.append(root, path, items) end

---Returns a new list of the items that pass the test.
---@generic T
---@param list T[]|nil
---@param test fun(item: T): any
---@return T[]
function kit.filter(list, test) end

---Tells whether the template has the label that lets members own their counts.
---@param obj table
---@return boolean
function kit.membersScale(obj) end

---Keeps the member's counts at the path if members scale.
---@param desired table
---@param observed table|nil
---@param path kit.Path
---@return table desired
function kit.retainReplicas(desired, observed, path) end

---Keeps the switch and the edits of the pods if Kueue manages the member's job.
---@param desired table
---@param observed table|nil
---@param layout kit.Layout|kit.Path A layout, or the path of the switch.
---@param ... kit.Path After the path of a switch, those of the pod templates.
---@return table desired
function kit.retainAdmission(desired, observed, layout, ...) end

---Removes an earlier admission by Kueue, and a manager other than the kind's controller.
---@param obj table
---@param layout kit.Layout
---@return table obj
function kit.pruneAdmission(obj, layout) end

---Judges a workload by the counts of its pods.
---@param obj table
---@param rollout { wanted: integer, available: integer, target?: integer, updated?: integer, paused?: boolean, unseen?: boolean, failure?: kit.Condition }
---@return boolean healthy
---@return string state
---@return string message
function kit.rolloutHealth(obj, rollout) end

---Tells whether an object that lacks some pods still serves, as during a restart or a scale-up.
---@param obj table
---@param ready integer?
---@param wanted integer
---@return boolean
function kit.stillServes(obj, ready, wanted) end

---Judges an object whose operator is paused while its pods run on: Suspended if all are ready, and else Degraded.
---@param ready integer?
---@param existing integer?
---@param message string
---@return boolean healthy
---@return string state
---@return string message
function kit.pausedHealth(ready, existing, message) end

---Judges an object whose status says "suspended", which yields to a switch that is off.
---@param obj table
---@param switch kit.Switch
---@param message string
---@return boolean healthy
---@return string state
---@return string message
function kit.suspendedHealth(obj, switch, message) end

---Leaves the status for nil items, takes a single member's as it is, and otherwise calls merge.
---@param obj table
---@param items table[]|nil
---@param merge fun(obj: table, items: table[]): table
---@return table obj
function kit.aggregateWhole(obj, items, merge) end

---Returns the clusters whose status passes the test, and whether that is all of them.
---@param items table[]|nil
---@param test fun(status: table): any
---@return string[] clusters
---@return boolean all
function kit.where(items, test) end

---Tells whether there are members, and each has this value, or any, at the path.
---@param items table[]|nil
---@param path kit.Path
---@param value? any
---@return boolean
function kit.allHave(items, path, value) end

---Returns the status of the first member that ranks worst.
---@param items table[]|nil
---@param path kit.Path
---@param tiers kit.Words[] The worst first. "-" is no value, or one that is not listed.
---@param ... kit.Path|kit.Words[] Further paths and tiers, which break ties.
---@return table
function kit.worstStatus(items, path, tiers, ...) end

---Gives the object the named fields of one status, and removes those that it lacks.
---@param obj table
---@param status table|nil
---@param names string
---@return table obj
function kit.copyStatus(obj, status, names) end

---The paths of a pod's field, the nearest first. A final * stands for the field's name.
---@class kit.PodPlaces
---@field [integer] kit.Path
---@field merged? boolean The pods get the entries of all paths.
---@field nearest? boolean A change goes to the first path that has a value, or else to the last.
---@field fixed? boolean The field is shown, but cannot be changed.
---@field reserved? string[] Keys that cannot be changed.

---Returns the entries of GetPodTemplates for one component.
---@param obj table
---@param pods { component?: string, template?: kit.Path|kit.Path[], podSpec?: kit.Path|kit.Path[], images?: kit.Path|kit.Path[], selector?: kube.LabelSelector, fields?: table<string, kit.Path|kit.PodPlaces>, optional?: boolean, requires?: table<kit.Path, string>, unnamedImages?: boolean }
---@param list? table[] A list to add them to.
---@return table[]
function kit.podTemplates(obj, pods, list) end

---Returns the dependencies of the pod templates at the path.
---@param obj table
---@param path kit.Path
---@param list? kube.Dependency[] A list to add them to.
---@return kube.Dependency[]
function kit.podReferences(obj, path, list) end

---Removes from the pod templates the sources of the volumes that are named like one of the volumeClaimTemplates.
---@param workload table|nil
---@param templates kit.Path
---@return table|nil workload
function kit.dropOwnClaims(workload, templates) end

---Sets requests in the container of this name, which is added if the template has none.
---@param template table
---@param container string
---@param requests table<string, string|number>
---@return table template
function kit.setRequests(template, container, requests) end

---Returns the total count of the components, and requirements that stand for them all.
---@param components kube.Component[]
---@return integer replicas
---@return kube.Requirements? requirements
function kit.total(components) end

---In ReviseComponents, returns the count that is asked of a component, or nil.
---@param components table[]
---@param name string
---@return integer?
function kit.countOf(components, name) end

---Divides a count in proportion to the weights, or evenly if all are 0.
---@param count integer
---@param weights number[]
---@return integer[]
function kit.spread(count, weights) end

---In Prune, tells whether the caller wants a job's time to live removed.
---@return boolean
function kit.removesJobTTL() end

---Makes ReflectStatus and AggregateStatus.
---@param rules kit.Rules|fun(obj: table, items: table[]|nil): kit.Rules
---@param options? { generations?: boolean, whole?: boolean }
---@return function ReflectStatus
---@return function AggregateStatus
function kit.statusHooks(rules, options) end

---Makes GetReplicas, ReviseReplica and Retain.
---@param options? { count?: kit.Path, default?: integer, template?: kit.Path|fun(obj: table): table|nil }
---@return function GetReplicas
---@return function ReviseReplica
---@return function Retain
function kit.replicaHooks(options) end

---Makes an InterpretHealth that goes by a condition.
---@param options? { ready?: string, failed?: kit.Words, waiting?: kit.Words, fatal?: kit.Words, suspend?: kit.Switch }
---@return kit.HealthHook
function kit.conditionHealthHook(options) end

---Makes an InterpretHealth that goes by a phase.
---@param options { phase?: kit.Path, message?: kit.Path, noun?: string, suspend?: kit.Switch, healthy?: kit.Words, progressing?: kit.Words, degraded?: kit.Words, suspended?: kit.Words }
---@return kit.HealthHook
function kit.phaseHealthHook(options) end

---Makes the InterpretHealth of a job.
---@param outcome kit.Outcome
---@return kit.HealthHook
function kit.jobHealthHook(outcome) end

---Makes InterpretLifecycle.
---@param outcome kit.Outcome
---@return fun(obj: table): string, string
function kit.lifecycleHook(outcome) end

---Makes Suspend.
---@param switch kit.Switch
---@param options? { kueue?: boolean } With kueue, suspending a job that names a queue is an error.
---@return fun(obj: table, suspended: boolean): table
function kit.suspendHook(switch, options) end

---Makes a Prune that removes the listed paths, and the one under ttl if the caller asks. With kueue, it also calls pruneAdmission.
---@param paths { [integer]: kit.Path, ttl?: kit.Path, kueue?: kit.Layout }
---@return fun(obj: table): table
function kit.pruneHook(paths) end

---Makes a Divide that refuses.
---@param reason string
---@return function
function kit.indivisibleHook(reason) end

---Makes an InterpretPlacement that always gives this answer.
---@param mode kube.PlacementMode
---@param holdsData? boolean
---@param reason? string
---@return function
function kit.placementHook(mode, holdsData, reason) end

---Makes a Divide that refuses, and an InterpretPlacement that says Single, both with this reason.
---@param reason string
---@param options? {holdsData?: boolean}
---@return function Divide
---@return function InterpretPlacement
function kit.singleHooks(reason, options) end

return kit
