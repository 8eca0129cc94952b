export type ACPCapsPayload = {
    supports_load_session: boolean;
    prompt_image: boolean;
    prompt_audio: boolean;
    prompt_embedded_context: boolean;
    supported_modes?: string[];
    config_options?: SessionConfigOptionPayload[];
};
export type Action = {
    kind: string;
    op?: string;
    tool?: string;
    view?: string;
    app?: string;
    url?: string;
    args?: {
        [k: string]: JSONValue;
    };
};
export type ActorIdentity = {
    kind: string;
    ref: string;
};
export type AgentCrashedPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type AgentCrashedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    command?: string;
    args?: string[];
    cwd?: string;
    pid?: number;
    provider?: string;
    model?: string;
    error?: string;
};
export type AgentHeartbeatDeleteParams = {
    workspace_id?: string;
    agent_name: string;
    expected_digest: string;
};
export type AgentHeartbeatGetParams = {
    workspace_id?: string;
    agent_name: string;
};
export type AgentHeartbeatHistoryParams = {
    workspace_id?: string;
    agent_name: string;
    limit?: number;
    cursor?: string;
};
export type AgentHeartbeatPolicyResolvedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    agent_name?: string;
    source_path?: string;
    snapshot_id?: string;
    digest?: string;
    config_digest?: string;
    validation_status?: string;
    valid: boolean;
    active: boolean;
    reason?: string;
    summary?: string;
};
export type AgentHeartbeatPutParams = {
    workspace_id?: string;
    agent_name: string;
    body: string;
    expected_digest: string;
    idempotency_key?: string;
};
export type AgentHeartbeatRollbackParams = {
    workspace_id?: string;
    agent_name: string;
    revision_id?: string;
    target_digest?: string;
    expected_digest: string;
    idempotency_key?: string;
};
export type AgentHeartbeatStatusParams = {
    workspace_id?: string;
    agent_name: string;
    session_id?: string;
    include_session_health?: boolean;
    include_recent_wake_events?: boolean;
};
export type AgentHeartbeatValidateParams = {
    workspace_id?: string;
    agent_name?: string;
    body: string;
};
export type AgentHeartbeatWakeAfterPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    wake_event_id?: string;
    result?: string;
    reason?: string;
    policy_snapshot_id?: string;
    policy_digest?: string;
    config_digest?: string;
    synthetic_prompt_id?: string;
    source?: string;
};
export type AgentHeartbeatWakeBeforePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    policy_snapshot_id?: string;
    policy_digest?: string;
    config_digest?: string;
    source?: string;
    dry_run?: boolean;
};
export type AgentHeartbeatWakeParams = {
    workspace_id?: string;
    agent_name: string;
    session_id: string;
    source: HeartbeatWakeSource;
    dry_run?: boolean;
    idempotency_key?: string;
};
export type AgentPreStartPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    command?: string;
    args?: string[];
    cwd?: string;
    provider?: string;
    model?: string;
};
export type AgentSoulConfigProvenancePayload = {
    digest: string;
    source?: string;
    enabled: boolean;
    max_body_bytes: number;
    context_projection_bytes: number;
};
export type AgentSoulDeleteParams = {
    workspace_id?: string;
    agent_name: string;
    expected_digest: string;
};
export type AgentSoulFrontmatterPayload = {
    version?: string;
    role?: string;
    tone?: string[];
    principles?: string[];
    constraints?: string[];
    collaboration?: string[];
    memory_policy?: string[];
    tags?: string[];
};
export type AgentSoulGetParams = {
    workspace_id?: string;
    agent_name: string;
};
export type AgentSoulHistoryParams = {
    workspace_id?: string;
    agent_name: string;
    limit?: number;
    cursor?: string;
};
export type AgentSoulHistoryResponse = {
    revisions: AgentSoulRevisionPayload[];
    next_cursor?: string;
};
export type AgentSoulMutationAfterPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    agent_name?: string;
    source_path?: string;
    snapshot_id?: string;
    digest?: string;
    config_digest?: string;
    validation_status?: string;
    valid: boolean;
    active: boolean;
    reason?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    revision_id?: string;
    action?: string;
    previous_digest?: string;
    new_digest?: string;
};
export type AgentSoulMutationResponse = {
    soul: AgentSoulPayload;
    revision: AgentSoulRevisionPayload;
};
export type AgentSoulPayload = {
    agent_name?: string;
    enabled: boolean;
    present: boolean;
    active: boolean;
    valid: boolean;
    validation_status: AuthoredValidationStatus;
    snapshot_id?: string;
    revision_id?: string;
    digest?: string;
    source_path?: string;
    frontmatter: AgentSoulFrontmatterPayload;
    body?: string;
    truncated?: boolean;
    limits: AuthoredContextLimitsPayload;
    config_provenance: AgentSoulConfigProvenancePayload;
    diagnostics?: AuthoredContextDiagnosticPayload[];
    created_at?: ISODateTime;
};
export type AgentSoulPutParams = {
    workspace_id?: string;
    agent_name: string;
    body: string;
    expected_digest: string;
    idempotency_key?: string;
};
export type AgentSoulRevisionAction = "put" | "delete" | "rollback";
export type AgentSoulRevisionPayload = {
    id: string;
    agent_name: string;
    source_path: string;
    action: AgentSoulRevisionAction;
    previous_digest?: string;
    new_digest?: string;
    diagnostics?: AuthoredContextDiagnosticPayload[];
    actor: AuthoredContextActorPayload;
    origin?: AuthoredContextActorPayload;
    created_at: ISODateTime;
};
export type AgentSoulRollbackParams = {
    workspace_id?: string;
    agent_name: string;
    revision_id: string;
    expected_digest: string;
    idempotency_key?: string;
};
export type AgentSoulSnapshotResolvedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    agent_name?: string;
    source_path?: string;
    snapshot_id?: string;
    digest?: string;
    config_digest?: string;
    validation_status?: string;
    valid: boolean;
    active: boolean;
    reason?: string;
};
export type AgentSoulValidateParams = {
    workspace_id?: string;
    agent_name?: string;
    body?: string;
};
export type AgentSpawnedPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type AgentSpawnedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    command?: string;
    args?: string[];
    cwd?: string;
    pid?: number;
    provider?: string;
    model?: string;
    error?: string;
};
export type AgentStartPatch = {
    deny?: boolean;
    deny_reason?: string;
    command?: string;
    args?: string[];
    cwd?: string;
};
export type AgentStoppedPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type AgentStoppedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    command?: string;
    args?: string[];
    cwd?: string;
    pid?: number;
    provider?: string;
    model?: string;
    error?: string;
};
export type AuthoredContextActorPayload = {
    kind: string;
    ref?: string;
};
export type AuthoredContextDiagnosticPayload = {
    code: string;
    severity: AuthoredDiagnosticSeverity;
    message: string;
    field?: string;
    section?: string;
    source_path?: string;
    line?: number;
    column?: number;
    owner_surface?: string;
};
export type AuthoredContextLimitsPayload = {
    max_body_bytes: number;
    context_projection_bytes?: number;
    max_bytes?: number;
};
export type AuthoredContextObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type AuthoredDiagnosticSeverity = "info" | "warning" | "error";
export type AuthoredValidationStatus = "missing" | "inactive" | "valid" | "invalid";
export type AutomationFirePatch = {
    prompt?: string;
    cancel?: boolean;
};
export type AutomationJobCreateParams = {
    scope: string;
    name: string;
    target_kind?: string;
    agent_name: string;
    workspace_id?: string;
    prompt: string;
    schedule: ScheduleSpec;
    task?: JobTaskConfig;
    loop_target?: LoopTarget;
    enabled?: boolean;
    retry?: RetryConfig;
    fire_limit?: FireLimitConfig;
};
export type AutomationJobPostFirePayload = {
    job_id: string;
    job_name?: string;
    agent_name?: string;
    workspace_id?: string;
    run_id?: string;
    session_id?: string;
};
export type AutomationJobPreFirePayload = {
    job_id: string;
    job_name?: string;
    agent_name?: string;
    workspace_id?: string;
    prompt?: string;
    schedule?: AutomationSchedulePayload;
    payload?: {
        [k: string]: JSONValue;
    };
    attempt?: number;
};
export type AutomationJobRunsParams = {
    id: string;
    status?: string;
    limit?: number;
};
export type AutomationJobTriggerParams = {
    id: string;
    payload?: {
        [k: string]: JSONValue;
    };
};
export type AutomationJobUpdateParams = {
    id: string;
    name?: string;
    prompt?: string;
    schedule?: ScheduleSpec;
    task?: JobTaskConfig;
    loop_target?: LoopTarget;
    enabled?: boolean;
    retry?: RetryConfig;
    fire_limit?: FireLimitConfig;
};
export type AutomationJobsParams = {
    scope?: string;
    workspace_id?: string;
    enabled?: boolean;
    q?: string;
    cursor?: string;
    limit?: number;
};
export type AutomationJobsResult = {
    jobs: Job[];
    page: CountedCursorPagePayload;
};
export type AutomationObservationPatch = {
    [k: string]: never;
};
export type AutomationRunCompletedPayload = {
    run_id: string;
    job_id?: string;
    trigger_id?: string;
    agent_name?: string;
    workspace_id?: string;
    session_id?: string;
    attempt?: number;
    duration_ms?: number;
};
export type AutomationRunFailedPayload = {
    run_id: string;
    job_id?: string;
    trigger_id?: string;
    agent_name?: string;
    workspace_id?: string;
    session_id?: string;
    error?: string;
    attempt?: number;
    will_retry?: boolean;
};
export type AutomationRunsParams = {
    job_id?: string;
    trigger_id?: string;
    status?: string;
    limit?: number;
};
export type AutomationSchedulePayload = {
    mode?: string;
    expr?: string;
    interval?: string;
    time?: string;
};
export type AutomationTargetParams = {
    id: string;
};
export type AutomationTriggerCreateParams = {
    scope: string;
    name: string;
    target_kind?: string;
    agent_name: string;
    workspace_id?: string;
    prompt: string;
    event: string;
    filter?: {
        [k: string]: string;
    };
    loop_target?: LoopTarget;
    enabled?: boolean;
    retry?: RetryConfig;
    fire_limit?: FireLimitConfig;
    webhook_id?: string;
    endpoint_slug?: string;
    webhook_secret_value?: string;
};
export type AutomationTriggerFireParams = {
    event: string;
    scope: string;
    workspace_id?: string;
    payload?: {
        [k: string]: JSONValue;
    };
};
export type AutomationTriggerPostFirePayload = {
    trigger_id: string;
    trigger_name?: string;
    event?: string;
    agent_name?: string;
    workspace_id?: string;
    run_id?: string;
    session_id?: string;
};
export type AutomationTriggerPreFirePayload = {
    trigger_id: string;
    trigger_name?: string;
    event?: string;
    agent_name?: string;
    workspace_id?: string;
    prompt?: string;
    payload?: {
        [k: string]: JSONValue;
    };
    attempt?: number;
};
export type AutomationTriggerRunsParams = {
    id: string;
    status?: string;
    limit?: number;
};
export type AutomationTriggerUpdateParams = {
    id: string;
    name?: string;
    prompt?: string;
    event?: string;
    filter?: {
        [k: string]: string;
    };
    loop_target?: LoopTarget;
    enabled?: boolean;
    retry?: RetryConfig;
    fire_limit?: FireLimitConfig;
    webhook_id?: string;
    endpoint_slug?: string;
    webhook_secret_value?: string;
};
export type AutomationTriggersParams = {
    scope?: string;
    workspace_id?: string;
    event?: string;
    enabled?: boolean;
    q?: string;
    cursor?: string;
    limit?: number;
};
export type AutomationTriggersResult = {
    triggers: Trigger[];
    page: CountedCursorPagePayload;
};
export type BlockedReason = {
    source: string;
    kind?: string;
    reason?: string;
    block_id?: string;
    depends_on_task_ids?: string[];
};
export type BridgeAggregateHealth = {
    total_instances: number;
    route_count: number;
    delivery_backlog: number;
    delivery_dropped_total: number;
    delivery_failures_total: number;
    auth_failures_total: number;
    status_counts: BridgeStatusCounts;
};
export type BridgeDegradation = {
    reason: string;
    message?: string;
};
export type BridgeInstance = {
    id: string;
    scope: string;
    workspace_id?: string;
    platform: string;
    extension_name: string;
    display_name: string;
    source?: string;
    enabled: boolean;
    status: string;
    dm_policy?: string;
    routing_policy: RoutingPolicy;
    provider_config?: JSONValue;
    delivery_defaults?: JSONValue;
    notification_suppress: boolean;
    degradation?: BridgeDegradation;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type BridgeInstanceTargetParams = {
    bridge_instance_id: string;
};
export type BridgeStatusCounts = {
    disabled: number;
    starting: number;
    ready: number;
    degraded: number;
    auth_required: number;
    error: number;
};
export type BridgesInstancesReportStateParams = {
    bridge_instance_id: string;
    status: string;
    degradation?: BridgeDegradation;
    clear_degradation?: boolean;
};
export type BridgesMessagesIngestResult = {
    session_id: string;
    route_created: boolean;
    routing_key: RoutingKey;
};
export type Chip = {
    id: string;
    label: string;
    count?: number;
    requires?: {
        [k: string]: string;
    };
    fallback?: string;
};
export type ClarifyAnswer = {
    choice: number | null;
    text: string;
    fallback: boolean;
};
export type ClarifyAskParams = {
    invocation_id: string;
    question: string;
    choices?: string[];
};
export type CompozyEvents = {
    "session.pre_create": {
        sync: true;
        payload: SessionPreCreatePayload;
        patch: SessionCreatePatch;
    };
    "session.post_create": {
        sync: true;
        payload: SessionPostCreatePayload;
        patch: SessionPostCreatePatch;
    };
    "session.pre_resume": {
        sync: true;
        payload: SessionPreResumePayload;
        patch: SessionPreResumePatch;
    };
    "session.post_resume": {
        sync: true;
        payload: SessionPostResumePayload;
        patch: SessionPostResumePatch;
    };
    "session.pre_stop": {
        sync: true;
        payload: SessionPreStopPayload;
        patch: SessionPreStopPatch;
    };
    "session.post_stop": {
        sync: true;
        payload: SessionPostStopPayload;
        patch: SessionPostStopPatch;
    };
    "session.message_persisted": {
        sync: false;
        payload: SessionMessagePersistedPayload;
        patch: AuthoredContextObservationPatch;
    };
    "session.runtime_recovery.started": {
        sync: false;
        payload: SessionRuntimeRecoveryStartedPayload;
        patch: AuthoredContextObservationPatch;
    };
    "session.runtime_recovery.succeeded": {
        sync: false;
        payload: SessionRuntimeRecoverySucceededPayload;
        patch: AuthoredContextObservationPatch;
    };
    "session.runtime_recovery.exhausted": {
        sync: false;
        payload: SessionRuntimeRecoveryExhaustedPayload;
        patch: AuthoredContextObservationPatch;
    };
    "sandbox.prepare": {
        sync: true;
        payload: SandboxPreparePayload;
        patch: SandboxPreparePatch;
    };
    "sandbox.ready": {
        sync: false;
        payload: SandboxReadyPayload;
        patch: SandboxReadyPatch;
    };
    "sandbox.sync.before": {
        sync: true;
        payload: SandboxSyncBeforePayload;
        patch: SandboxSyncBeforePatch;
    };
    "sandbox.sync.after": {
        sync: false;
        payload: SandboxSyncAfterPayload;
        patch: SandboxSyncAfterPatch;
    };
    "sandbox.stop": {
        sync: true;
        payload: SandboxStopPayload;
        patch: SandboxStopPatch;
    };
    "input.pre_submit": {
        sync: true;
        payload: InputPreSubmitPayload;
        patch: InputPreSubmitPatch;
    };
    "prompt.post_assemble": {
        sync: true;
        payload: PromptPayload;
        patch: PromptPatch;
    };
    "event.pre_record": {
        sync: false;
        payload: EventPreRecordPayload;
        patch: EventPreRecordPatch;
    };
    "event.post_record": {
        sync: false;
        payload: EventPostRecordPayload;
        patch: EventPostRecordPatch;
    };
    "automation.job.pre_fire": {
        sync: true;
        payload: AutomationJobPreFirePayload;
        patch: AutomationFirePatch;
    };
    "automation.job.post_fire": {
        sync: false;
        payload: AutomationJobPostFirePayload;
        patch: AutomationObservationPatch;
    };
    "automation.trigger.pre_fire": {
        sync: true;
        payload: AutomationTriggerPreFirePayload;
        patch: AutomationFirePatch;
    };
    "automation.trigger.post_fire": {
        sync: false;
        payload: AutomationTriggerPostFirePayload;
        patch: AutomationObservationPatch;
    };
    "automation.run.completed": {
        sync: false;
        payload: AutomationRunCompletedPayload;
        patch: AutomationObservationPatch;
    };
    "automation.run.failed": {
        sync: false;
        payload: AutomationRunFailedPayload;
        patch: AutomationObservationPatch;
    };
    "agent.pre_start": {
        sync: true;
        payload: AgentPreStartPayload;
        patch: AgentStartPatch;
    };
    "agent.spawned": {
        sync: true;
        payload: AgentSpawnedPayload;
        patch: AgentSpawnedPatch;
    };
    "agent.crashed": {
        sync: true;
        payload: AgentCrashedPayload;
        patch: AgentCrashedPatch;
    };
    "agent.stopped": {
        sync: true;
        payload: AgentStoppedPayload;
        patch: AgentStoppedPatch;
    };
    "agent.soul.snapshot.resolved": {
        sync: false;
        payload: AgentSoulSnapshotResolvedPayload;
        patch: AuthoredContextObservationPatch;
    };
    "agent.soul.mutation.after": {
        sync: false;
        payload: AgentSoulMutationAfterPayload;
        patch: AuthoredContextObservationPatch;
    };
    "agent.heartbeat.policy.resolved": {
        sync: false;
        payload: AgentHeartbeatPolicyResolvedPayload;
        patch: AuthoredContextObservationPatch;
    };
    "agent.heartbeat.wake.before": {
        sync: true;
        payload: AgentHeartbeatWakeBeforePayload;
        patch: AuthoredContextObservationPatch;
    };
    "agent.heartbeat.wake.after": {
        sync: false;
        payload: AgentHeartbeatWakeAfterPayload;
        patch: AuthoredContextObservationPatch;
    };
    "session.health.update.after": {
        sync: false;
        payload: SessionHealthUpdateAfterPayload;
        patch: AuthoredContextObservationPatch;
    };
    "turn.start": {
        sync: true;
        payload: TurnStartPayload;
        patch: TurnStartPatch;
    };
    "turn.end": {
        sync: true;
        payload: TurnEndPayload;
        patch: TurnEndPatch;
    };
    "message.start": {
        sync: true;
        payload: MessageStartPayload;
        patch: MessageStartPatch;
    };
    "message.delta": {
        sync: false;
        payload: MessageDeltaPayload;
        patch: MessageDeltaPatch;
    };
    "message.end": {
        sync: true;
        payload: MessageEndPayload;
        patch: MessageEndPatch;
    };
    "tool.pre_call": {
        sync: true;
        payload: ToolPreCallPayload;
        patch: ToolCallPatch;
    };
    "tool.post_call": {
        sync: true;
        payload: ToolPostCallPayload;
        patch: ToolResultPatch;
    };
    "tool.post_error": {
        sync: true;
        payload: ToolPostErrorPayload;
        patch: ToolPostErrorPatch;
    };
    "permission.request": {
        sync: true;
        payload: PermissionRequestPayload;
        patch: PermissionRequestPatch;
    };
    "permission.resolved": {
        sync: false;
        payload: PermissionResolvedPayload;
        patch: PermissionResolvedPatch;
    };
    "permission.denied": {
        sync: false;
        payload: PermissionDeniedPayload;
        patch: PermissionDeniedPatch;
    };
    "context.pre_compact": {
        sync: true;
        payload: ContextPreCompactPayload;
        patch: ContextPreCompactPatch;
    };
    "context.post_compact": {
        sync: true;
        payload: ContextPostCompactPayload;
        patch: ContextPostCompactPatch;
    };
    "coordinator.pre_spawn": {
        sync: true;
        payload: CoordinatorPreSpawnPayload;
        patch: CoordinatorSpawnPatch;
    };
    "coordinator.spawned": {
        sync: true;
        payload: CoordinatorSpawnedPayload;
        patch: CoordinatorObservationPatch;
    };
    "coordinator.decision": {
        sync: true;
        payload: CoordinatorDecisionPayload;
        patch: CoordinatorObservationPatch;
    };
    "coordinator.stopped": {
        sync: true;
        payload: CoordinatorStoppedPayload;
        patch: CoordinatorObservationPatch;
    };
    "coordinator.failed": {
        sync: true;
        payload: CoordinatorFailedPayload;
        patch: CoordinatorObservationPatch;
    };
    "task.blocked": {
        sync: true;
        payload: TaskBlockedPayload;
        patch: TaskObservationPatch;
    };
    "task.unblocked": {
        sync: true;
        payload: TaskUnblockedPayload;
        patch: TaskObservationPatch;
    };
    "task.needs_attention": {
        sync: true;
        payload: TaskNeedsAttentionPayload;
        patch: TaskObservationPatch;
    };
    "task.recovered": {
        sync: true;
        payload: TaskRecoveredPayload;
        patch: TaskObservationPatch;
    };
    "task.status_changed": {
        sync: false;
        payload: TaskStatusChangedPayload;
        patch: TaskObservationPatch;
    };
    "task.run.enqueued": {
        sync: true;
        payload: TaskRunEnqueuedPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.pre_claim": {
        sync: true;
        payload: TaskRunPreClaimPayload;
        patch: TaskRunPreClaimPatch;
    };
    "task.run.post_claim": {
        sync: true;
        payload: TaskRunPostClaimPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.lease_extended": {
        sync: true;
        payload: TaskRunLeaseExtendedPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.lease_expired": {
        sync: true;
        payload: TaskRunLeaseExpiredPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.lease_recovered": {
        sync: true;
        payload: TaskRunLeaseRecoveredPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.released": {
        sync: true;
        payload: TaskRunReleasedPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.completed": {
        sync: true;
        payload: TaskRunCompletedPayload;
        patch: TaskRunObservationPatch;
    };
    "task.run.failed": {
        sync: true;
        payload: TaskRunFailedPayload;
        patch: TaskRunObservationPatch;
    };
    "loop.started": {
        sync: false;
        payload: LoopStartedPayload;
        patch: LoopObservationPatch;
    };
    "loop.generation.pre": {
        sync: true;
        payload: LoopGenerationPrePayload;
        patch: LoopGenerationPrePatch;
    };
    "loop.generation.post": {
        sync: false;
        payload: LoopGenerationPostPayload;
        patch: LoopObservationPatch;
    };
    "loop.gate.pre": {
        sync: true;
        payload: LoopGatePrePayload;
        patch: LoopGatePrePatch;
    };
    "loop.gate.post": {
        sync: false;
        payload: LoopGatePostPayload;
        patch: LoopObservationPatch;
    };
    "loop.node.terminal": {
        sync: false;
        payload: LoopNodeTerminalPayload;
        patch: LoopObservationPatch;
    };
    "loop.terminal": {
        sync: false;
        payload: LoopTerminalPayload;
        patch: LoopObservationPatch;
    };
    "spawn.pre_create": {
        sync: true;
        payload: SpawnPreCreatePayload;
        patch: SpawnCreatePatch;
    };
    "spawn.created": {
        sync: true;
        payload: SpawnCreatedPayload;
        patch: SpawnObservationPatch;
    };
    "spawn.parent_stopped": {
        sync: true;
        payload: SpawnParentStoppedPayload;
        patch: SpawnObservationPatch;
    };
    "spawn.ttl_expired": {
        sync: true;
        payload: SpawnTTLExpiredPayload;
        patch: SpawnObservationPatch;
    };
    "spawn.reaped": {
        sync: true;
        payload: SpawnReapedPayload;
        patch: SpawnObservationPatch;
    };
    "session.attention.changed": {
        sync: false;
        payload: SessionAttentionChangedPayload;
        patch: SessionAttentionObservationPatch;
    };
    "network.thread.opened": {
        sync: false;
        payload: NetworkThreadOpenedPayload;
        patch: NetworkObservationPatch;
    };
    "network.direct_room.opened": {
        sync: false;
        payload: NetworkDirectRoomOpenedPayload;
        patch: NetworkObservationPatch;
    };
    "network.message.persisted": {
        sync: false;
        payload: NetworkMessagePersistedPayload;
        patch: NetworkObservationPatch;
    };
    "network.work.opened": {
        sync: false;
        payload: NetworkWorkOpenedPayload;
        patch: NetworkObservationPatch;
    };
    "network.work.transitioned": {
        sync: false;
        payload: NetworkWorkTransitionedPayload;
        patch: NetworkObservationPatch;
    };
    "network.work.closed": {
        sync: false;
        payload: NetworkWorkClosedPayload;
        patch: NetworkObservationPatch;
    };
    "network.peer.joined": {
        sync: false;
        payload: NetworkPeerJoinedPayload;
        patch: NetworkObservationPatch;
    };
    "network.peer.left": {
        sync: false;
        payload: NetworkPeerLeftPayload;
        patch: NetworkObservationPatch;
    };
    "network.participation.pre_resolve": {
        sync: true;
        payload: NetworkParticipationPreResolvePayload;
        patch: NetworkParticipationPreResolvePatch;
    };
    "network.participation.resolved": {
        sync: false;
        payload: NetworkParticipationResolvedPayload;
        patch: NetworkParticipationResolvedPatch;
    };
    "window_manager.layout.applied": {
        sync: false;
        payload: WindowManagerLayoutAppliedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.desktop.created": {
        sync: false;
        payload: WindowManagerDesktopCreatedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.desktop.deleted": {
        sync: false;
        payload: WindowManagerDesktopDeletedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.window.moved": {
        sync: false;
        payload: WindowManagerWindowMovedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.window.opened": {
        sync: false;
        payload: WindowManagerWindowOpenedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.window.closed": {
        sync: false;
        payload: WindowManagerWindowClosedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.stack.grouped": {
        sync: false;
        payload: WindowManagerStackGroupedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.stack.ungrouped": {
        sync: false;
        payload: WindowManagerStackUngroupedPayload;
        patch: WindowManagerObservationPatch;
    };
    "window_manager.stack.activated": {
        sync: false;
        payload: WindowManagerStackActivatedPayload;
        patch: WindowManagerObservationPatch;
    };
    "worktree.pre_create": {
        sync: true;
        payload: WorktreePreCreatePayload;
        patch: WorktreeControlPatch;
    };
    "worktree.pre_remove": {
        sync: true;
        payload: WorktreePreRemovePayload;
        patch: WorktreeControlPatch;
    };
    "worktree.created": {
        sync: false;
        payload: WorktreeObservationPayload;
        patch: WorktreeObservationPatch;
    };
    "worktree.adopted": {
        sync: false;
        payload: WorktreeObservationPayload;
        patch: WorktreeObservationPatch;
    };
    "worktree.removed": {
        sync: false;
        payload: WorktreeObservationPayload;
        patch: WorktreeObservationPatch;
    };
};
export type Confirmation = {
    title: string;
    body?: string;
    confirm: string;
};
export type ContextBlock = {
    kind?: string;
    text?: string;
    metadata?: {
        [k: string]: string;
    };
};
export type ContextPostCompactPatch = {
    deny?: boolean;
    deny_reason?: string;
    reason?: string;
    strategy?: string;
    context_blocks?: ContextBlock[];
};
export type ContextPostCompactPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    reason?: string;
    strategy?: string;
    summary?: string;
    context_blocks?: ContextBlock[];
};
export type ContextPreCompactPatch = {
    deny?: boolean;
    deny_reason?: string;
    reason?: string;
    strategy?: string;
    context_blocks?: ContextBlock[];
};
export type ContextPreCompactPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    reason?: string;
    strategy?: string;
    summary?: string;
    context_blocks?: ContextBlock[];
};
export type CoordinationChannelPayload = {
    id: string;
    display_name: string;
    purpose?: string;
    workspace_id?: string;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    allowed_message_kinds: string[];
    last_activity_at?: ISODateTime;
};
export type CoordinatorDecisionPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    coordinator_session_id?: string;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    provider?: string;
    model?: string;
    decision_kind?: string;
    decision?: string;
    stop_reason?: string;
    error?: string;
};
export type CoordinatorFailedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    coordinator_session_id?: string;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    provider?: string;
    model?: string;
    decision_kind?: string;
    decision?: string;
    stop_reason?: string;
    error?: string;
};
export type CoordinatorObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type CoordinatorPreSpawnPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    coordinator_session_id?: string;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    provider?: string;
    model?: string;
    reason?: string;
    denied?: boolean;
    deny_reason?: string;
};
export type CoordinatorSpawnPatch = {
    deny?: boolean;
    deny_reason?: string;
    agent_name?: string;
    provider?: string;
    model?: string;
};
export type CoordinatorSpawnedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    coordinator_session_id?: string;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    provider?: string;
    model?: string;
    decision_kind?: string;
    decision?: string;
    stop_reason?: string;
    error?: string;
};
export type CoordinatorStoppedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    coordinator_session_id?: string;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    provider?: string;
    model?: string;
    decision_kind?: string;
    decision?: string;
    stop_reason?: string;
    error?: string;
};
export type CopyEffect = {
    content: string;
};
export type CostSource = "agent_reported" | "catalog_config" | "models_dev" | "builtin" | "none";
export type CostStatus = "actual" | "estimated" | "included" | "unknown";
export type CountedCursorPagePayload = {
    next_cursor?: string;
    has_more: boolean;
    total: number;
    limit: number;
};
export type CursorPagePayload = {
    next_cursor?: string;
    has_more: boolean;
    limit: number;
};
export type DetailBody = {
    is_loading?: boolean;
    markdown?: string;
    metadata?: MetaField[];
    actions?: RowAction[];
};
export type Effect = {
    id: string;
    toast?: ToastEffect;
    copy?: CopyEffect;
    open_url?: OpenURLEffect;
    open_app?: OpenAppEffect;
    pick_files?: PickFilesEffect;
};
export type EmptyResult = {
    [k: string]: never;
};
export type EmptyState = {
    title: string;
    hint?: string;
    icon?: string;
};
export type EventPostRecordPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type EventPostRecordPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    record_type?: string;
    sequence?: number;
    content?: JSONValue;
};
export type EventPreRecordPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type EventPreRecordPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    record_type?: string;
    sequence?: number;
    content?: JSONValue;
};
export type FailureHealth = {
    status: string;
    total: number;
    by_kind?: {
        [k: string]: number;
    };
    recent?: SessionFailureHealth[];
};
export type FireLimitConfig = {
    max: number;
    window: string;
};
export type FormBody = {
    fields: FormField[];
    submit?: RowAction;
    on_submit?: string;
};
export type FormField = {
    id: string;
    type: string;
    label: string;
    placeholder?: string;
    required?: boolean;
    options?: string[];
    directories?: boolean;
    default?: JSONValue;
    error?: string;
    empty_hint?: string;
    on_change?: string;
    on_blur?: string;
    event_count?: number;
    requires?: {
        [k: string]: string;
    };
    fallback?: string;
};
export type GatewayIngressPayload = {
    subject_kind: string;
    subject_id: string;
    scope_kind: string;
    workspace_id?: string;
    url?: string;
    reachability: string;
    endpoint_generation: number;
    confirmed_endpoint_generation?: number;
    confirmed_at?: ISODateTime;
    enable_path?: string;
};
export type GridBody = {
    sections: GridSection[];
};
export type GridSection = {
    title?: string;
    tiles: GridTile[];
};
export type GridTile = {
    id: string;
    title: string;
    image: Image;
    badge?: ViewBadge;
    actions?: RowAction[];
    requires?: {
        [k: string]: string;
    };
    fallback?: string;
};
export type HeartbeatActorKind = "user" | "agent" | "extension" | "system";
export type HeartbeatActorPayload = {
    kind: HeartbeatActorKind;
    ref?: string;
};
export type HeartbeatConfigProvenancePayload = {
    digest: string;
    subset: HeartbeatConfigSubsetPayload;
};
export type HeartbeatConfigSubsetPayload = {
    enabled: boolean;
    max_body_bytes: number;
    context_projection_bytes: number;
    min_interval: string;
    default_interval: string;
    wake_cooldown: string;
    max_wakes_per_cycle: number;
    active_session_only: boolean;
    allow_active_hours_preferences: boolean;
    wake_event_retention: string;
    session_health_stale_after: string;
    session_health_hook_min_interval: string;
};
export type HeartbeatContextProjectionPayload = {
    include?: string[];
};
export type HeartbeatFrontmatterPayload = {
    version: number;
    enabled: boolean;
    summary?: string;
    preferences: HeartbeatFrontmatterPreferencesPayload;
    context: HeartbeatContextProjectionPayload;
};
export type HeartbeatFrontmatterPreferencesPayload = {
    min_interval?: string;
    active_hours?: HeartbeatTimeWindowPayload[];
    quiet_windows?: HeartbeatTimeWindowPayload[];
};
export type HeartbeatHistoryResponse = {
    revisions: HeartbeatRevisionPayload[];
    next_cursor?: string;
};
export type HeartbeatMutationResponse = {
    heartbeat: HeartbeatPolicyPayload;
    revision: HeartbeatRevisionPayload;
};
export type HeartbeatPolicyPayload = {
    agent_name?: string;
    enabled: boolean;
    present: boolean;
    active: boolean;
    valid: boolean;
    validation_status: AuthoredValidationStatus;
    source_path?: string;
    digest?: string;
    config_digest?: string;
    snapshot_id?: string;
    schema_version: number;
    summary?: string;
    guidance_markdown?: string;
    frontmatter: HeartbeatFrontmatterPayload;
    preferences: HeartbeatPreferencesPayload;
    config_provenance: HeartbeatConfigProvenancePayload;
    prompt: HeartbeatPromptContributionPayload;
    diagnostics?: AuthoredContextDiagnosticPayload[];
    limits: AuthoredContextLimitsPayload;
    created_at?: ISODateTime;
};
export type HeartbeatPreferencesPayload = {
    min_interval: string;
    active_hours?: HeartbeatTimeWindowPayload[];
    quiet_windows?: HeartbeatTimeWindowPayload[];
    context: HeartbeatContextProjectionPayload;
};
export type HeartbeatPromptContributionPayload = {
    active: boolean;
    digest?: string;
    config_digest?: string;
    source_path?: string;
    summary?: string;
    guidance_markdown?: string;
    preferences: HeartbeatPreferencesPayload;
    truncated: boolean;
    max_bytes: number;
    max_body_bytes: number;
    diagnostics?: AuthoredContextDiagnosticPayload[];
    context: HeartbeatContextProjectionPayload;
};
export type HeartbeatRevisionOperation = "write" | "delete" | "rollback";
export type HeartbeatRevisionPayload = {
    id: string;
    agent_name: string;
    source_path: string;
    operation: HeartbeatRevisionOperation;
    previous_digest?: string;
    new_digest?: string;
    new_snapshot_id?: string;
    actor: HeartbeatActorPayload;
    created_at: ISODateTime;
};
export type HeartbeatStatusResponse = {
    agent_name: string;
    source_path?: string;
    enabled: boolean;
    present: boolean;
    active: boolean;
    valid: boolean;
    validation_status: AuthoredValidationStatus;
    digest?: string;
    config_digest?: string;
    snapshot_id?: string;
    summary?: string;
    preferences: HeartbeatPreferencesPayload;
    diagnostics?: AuthoredContextDiagnosticPayload[];
    wake_state?: HeartbeatWakeStatePayload;
    wake_events?: HeartbeatWakeEventPayload[];
    session_health?: SessionHealthPayload;
    revision_cursor?: string;
};
export type HeartbeatTimeWindowPayload = {
    timezone: string;
    start: string;
    end: string;
};
export type HeartbeatWakeDecisionPayload = {
    wake_event_id?: string;
    result: HeartbeatWakeResult;
    reason: HeartbeatWakeReason;
    policy_snapshot_id?: string;
    policy_digest?: string;
    config_digest?: string;
    synthetic_prompt_id?: string;
    diagnostics?: AuthoredContextDiagnosticPayload[];
};
export type HeartbeatWakeEventPayload = {
    id: string;
    workspace_id?: string;
    agent_name?: string;
    session_id?: string;
    policy_snapshot_id?: string;
    source: HeartbeatWakeSource;
    result: HeartbeatWakeResult;
    reason: HeartbeatWakeReason;
    synthetic_prompt_id?: string;
    created_at: ISODateTime;
    expires_at: ISODateTime;
};
export type HeartbeatWakeReason = "wake_sent" | "heartbeat_disabled" | "heartbeat_invalid" | "heartbeat_no_policy" | "heartbeat_rate_limited" | "heartbeat_no_eligible_session" | "cooldown_active" | "quiet_window" | "session_not_found" | "session_unhealthy" | "session_not_attachable" | "session_prompt_active" | "session_prompt_active_race" | "synthetic_prompt_failed" | "wake_coalesced";
export type HeartbeatWakeResponse = {
    decision: HeartbeatWakeDecisionPayload;
};
export type HeartbeatWakeResult = "sent" | "skipped" | "coalesced" | "rate_limited" | "failed";
export type HeartbeatWakeSource = "scheduler" | "manual" | "harness_reentry";
export type HeartbeatWakeStatePayload = {
    workspace_id?: string;
    agent_name?: string;
    session_id: string;
    policy_snapshot_id?: string;
    last_wake_at?: ISODateTime;
    next_allowed_at?: ISODateTime;
    coalesced_count: number;
    last_result: HeartbeatWakeResult;
    last_reason?: HeartbeatWakeReason;
    updated_at: ISODateTime;
};
export type HookEvent = "session.pre_create" | "session.post_create" | "session.pre_resume" | "session.post_resume" | "session.pre_stop" | "session.post_stop" | "session.message_persisted" | "session.runtime_recovery.started" | "session.runtime_recovery.succeeded" | "session.runtime_recovery.exhausted" | "sandbox.prepare" | "sandbox.ready" | "sandbox.sync.before" | "sandbox.sync.after" | "sandbox.stop" | "input.pre_submit" | "prompt.post_assemble" | "event.pre_record" | "event.post_record" | "automation.job.pre_fire" | "automation.job.post_fire" | "automation.trigger.pre_fire" | "automation.trigger.post_fire" | "automation.run.completed" | "automation.run.failed" | "agent.pre_start" | "agent.spawned" | "agent.crashed" | "agent.stopped" | "agent.soul.snapshot.resolved" | "agent.soul.mutation.after" | "agent.heartbeat.policy.resolved" | "agent.heartbeat.wake.before" | "agent.heartbeat.wake.after" | "session.health.update.after" | "turn.start" | "turn.end" | "message.start" | "message.delta" | "message.end" | "tool.pre_call" | "tool.post_call" | "tool.post_error" | "permission.request" | "permission.resolved" | "permission.denied" | "context.pre_compact" | "context.post_compact" | "coordinator.pre_spawn" | "coordinator.spawned" | "coordinator.decision" | "coordinator.stopped" | "coordinator.failed" | "task.blocked" | "task.unblocked" | "task.needs_attention" | "task.recovered" | "task.status_changed" | "task.run.enqueued" | "task.run.pre_claim" | "task.run.post_claim" | "task.run.lease_extended" | "task.run.lease_expired" | "task.run.lease_recovered" | "task.run.released" | "task.run.completed" | "task.run.failed" | "loop.started" | "loop.generation.pre" | "loop.generation.post" | "loop.gate.pre" | "loop.gate.post" | "loop.node.terminal" | "loop.terminal" | "spawn.pre_create" | "spawn.created" | "spawn.parent_stopped" | "spawn.ttl_expired" | "spawn.reaped" | "session.attention.changed" | "network.thread.opened" | "network.direct_room.opened" | "network.message.persisted" | "network.work.opened" | "network.work.transitioned" | "network.work.closed" | "network.peer.joined" | "network.peer.left" | "network.participation.pre_resolve" | "network.participation.resolved" | "window_manager.layout.applied" | "window_manager.desktop.created" | "window_manager.desktop.deleted" | "window_manager.window.moved" | "window_manager.window.opened" | "window_manager.window.closed" | "window_manager.stack.grouped" | "window_manager.stack.ungrouped" | "window_manager.stack.activated" | "worktree.pre_create" | "worktree.pre_remove" | "worktree.created" | "worktree.adopted" | "worktree.removed";
export type HostMethods = {
    "agents/heartbeat/delete": {
        params: AgentHeartbeatDeleteParams;
        result: HeartbeatMutationResponse;
    };
    "agents/heartbeat/get": {
        params: AgentHeartbeatGetParams;
        result: HeartbeatPolicyPayload;
    };
    "agents/heartbeat/history": {
        params: AgentHeartbeatHistoryParams;
        result: HeartbeatHistoryResponse;
    };
    "agents/heartbeat/put": {
        params: AgentHeartbeatPutParams;
        result: HeartbeatMutationResponse;
    };
    "agents/heartbeat/rollback": {
        params: AgentHeartbeatRollbackParams;
        result: HeartbeatMutationResponse;
    };
    "agents/heartbeat/status": {
        params: AgentHeartbeatStatusParams;
        result: HeartbeatStatusResponse;
    };
    "agents/heartbeat/validate": {
        params: AgentHeartbeatValidateParams;
        result: HeartbeatPolicyPayload;
    };
    "agents/heartbeat/wake": {
        params: AgentHeartbeatWakeParams;
        result: HeartbeatWakeResponse;
    };
    "agents/soul/delete": {
        params: AgentSoulDeleteParams;
        result: AgentSoulMutationResponse;
    };
    "agents/soul/get": {
        params: AgentSoulGetParams;
        result: AgentSoulPayload;
    };
    "agents/soul/history": {
        params: AgentSoulHistoryParams;
        result: AgentSoulHistoryResponse;
    };
    "agents/soul/put": {
        params: AgentSoulPutParams;
        result: AgentSoulMutationResponse;
    };
    "agents/soul/rollback": {
        params: AgentSoulRollbackParams;
        result: AgentSoulMutationResponse;
    };
    "agents/soul/validate": {
        params: AgentSoulValidateParams;
        result: AgentSoulPayload;
    };
    "automation/jobs": {
        params?: AutomationJobsParams;
        result: AutomationJobsResult;
    };
    "automation/jobs/create": {
        params: AutomationJobCreateParams;
        result: Job;
    };
    "automation/jobs/delete": {
        params: AutomationTargetParams;
        result: EmptyResult;
    };
    "automation/jobs/get": {
        params: AutomationTargetParams;
        result: Job;
    };
    "automation/jobs/runs": {
        params: AutomationJobRunsParams;
        result: Run[];
    };
    "automation/jobs/trigger": {
        params: AutomationJobTriggerParams;
        result: Run;
    };
    "automation/jobs/update": {
        params: AutomationJobUpdateParams;
        result: Job;
    };
    "automation/runs": {
        params?: AutomationRunsParams;
        result: Run[];
    };
    "automation/triggers": {
        params?: AutomationTriggersParams;
        result: AutomationTriggersResult;
    };
    "automation/triggers/create": {
        params: AutomationTriggerCreateParams;
        result: Trigger;
    };
    "automation/triggers/delete": {
        params: AutomationTargetParams;
        result: EmptyResult;
    };
    "automation/triggers/fire": {
        params: AutomationTriggerFireParams;
        result: TriggerResult;
    };
    "automation/triggers/get": {
        params: AutomationTargetParams;
        result: Trigger;
    };
    "automation/triggers/runs": {
        params: AutomationTriggerRunsParams;
        result: Run[];
    };
    "automation/triggers/update": {
        params: AutomationTriggerUpdateParams;
        result: Trigger;
    };
    "bridges/instances/get": {
        params: BridgeInstanceTargetParams;
        result: BridgeInstance;
    };
    "bridges/instances/list": {
        params?: never;
        result: BridgeInstance[];
    };
    "bridges/instances/report_state": {
        params: BridgesInstancesReportStateParams;
        result: BridgeInstance;
    };
    "bridges/messages/ingest": {
        params: InboundMessageEnvelope;
        result: BridgesMessagesIngestResult;
    };
    "clarify/ask": {
        params: ClarifyAskParams;
        result: ClarifyAnswer;
    };
    "logs/list": {
        params?: ListLogsParams;
        result: SessionEvent[];
    };
    "memory/forget": {
        params: MemoryForgetParams;
        result: EmptyResult;
    };
    "memory/recall": {
        params: MemoryRecallParams;
        result: MemoryRecallEntry[];
    };
    "memory/store": {
        params: MemoryStoreParams;
        result: EmptyResult;
    };
    "models/list": {
        params?: ModelsListParams;
        result: ProviderModelListResponse;
    };
    "models/refresh": {
        params?: ModelsRefreshParams;
        result: ProviderModelRefreshResponse;
    };
    "models/status": {
        params?: ModelsStatusParams;
        result: ProviderModelStatusResponse;
    };
    "network/channels": {
        params: NetworkChannelsParams;
        result: NetworkChannelPayload[];
    };
    "network/direct/messages": {
        params: NetworkDirectMessagesParams;
        result: NetworkDirectRoomMessagesResponse;
    };
    "network/direct/resolve": {
        params: NetworkDirectResolveParams;
        result: NetworkDirectRoomPayload;
    };
    "network/directs": {
        params: NetworkDirectsParams;
        result: NetworkDirectRoomsResponse;
    };
    "network/peers": {
        params: NetworkPeersParams;
        result: NetworkPeerPayload[];
    };
    "network/send": {
        params: NetworkSendParams;
        result: NetworkSendPayload;
    };
    "network/status": {
        params?: never;
        result: NetworkStatusPayload;
    };
    "network/thread/get": {
        params: NetworkThreadTargetParams;
        result: NetworkThreadSummaryPayload;
    };
    "network/thread/messages": {
        params: NetworkThreadMessagesParams;
        result: NetworkThreadMessagesResponse;
    };
    "network/threads": {
        params: NetworkThreadsParams;
        result: NetworkThreadsResponse;
    };
    "network/usage": {
        params: NetworkUsageParams;
        result: NetworkUsageResponse;
    };
    "network/work/get": {
        params: NetworkWorkGetParams;
        result: NetworkWorkPayload;
    };
    "observe/health": {
        params?: never;
        result: ObserveHealth;
    };
    "resources/get": {
        params: ResourceGetParams;
        result: ResourceRecord;
    };
    "resources/list": {
        params?: ResourcesListParams;
        result: ResourceRecord[];
    };
    "resources/snapshot": {
        params: ResourcesSnapshotParams;
        result: EmptyResult;
    };
    "sandbox/exec": {
        params: SandboxExecParams;
        result: SandboxExecResult;
    };
    "sandbox/info": {
        params: SandboxInfoParams;
        result: SandboxInfoResult;
    };
    "sandbox/list": {
        params?: SandboxListParams;
        result: SandboxListResult;
    };
    "sessions/archive": {
        params: SessionTargetParams;
        result: SessionStatus;
    };
    "sessions/create": {
        params: SessionsCreateParams;
        result: SessionCreateResult;
    };
    "sessions/events": {
        params: SessionEventsParams;
        result: SessionEvent[];
    };
    "sessions/health/get": {
        params: SessionHealthGetParams;
        result: SessionHealthResponse;
    };
    "sessions/inputs/cancel": {
        params: SessionInputTargetParams;
        result: SessionPromptResult;
    };
    "sessions/inputs/list": {
        params: SessionInputsListParams;
        result: SessionInputListResult;
    };
    "sessions/inputs/promote": {
        params: SessionInputPromoteParams;
        result: SessionPromptResult;
    };
    "sessions/inputs/replace": {
        params: SessionInputReplaceParams;
        result: SessionInputResult;
    };
    "sessions/list": {
        params?: SessionsListParams;
        result: SessionSummary[];
    };
    "sessions/prompt": {
        params: SessionsPromptParams;
        result: SessionPromptResult;
    };
    "sessions/runtime/clear": {
        params: SessionRuntimeClearParams;
        result: SessionStatus;
    };
    "sessions/runtime/set": {
        params: SessionRuntimeSetParams;
        result: SessionStatus;
    };
    "sessions/soul/refresh": {
        params: SessionSoulRefreshParams;
        result: AgentSoulPayload;
    };
    "sessions/status": {
        params: SessionTargetParams;
        result: SessionStatus;
    };
    "sessions/status/get": {
        params: SessionStatusGetParams;
        result: SessionStatusResponse;
    };
    "sessions/stop": {
        params: SessionTargetParams;
        result: EmptyResult;
    };
    "sessions/unarchive": {
        params: SessionTargetParams;
        result: SessionStatus;
    };
    "skills/list": {
        params?: SkillsListParams;
        result: SkillSummary[];
    };
    tasks: {
        params?: TasksParams;
        result: TasksResponse;
    };
    "tasks/cancel": {
        params: TaskCancelParams;
        result: Task;
    };
    "tasks/create": {
        params: TaskCreateParams;
        result: Task;
    };
    "tasks/dashboard": {
        params?: TaskDashboardParams;
        result: TaskDashboard;
    };
    "tasks/get": {
        params: TaskTargetParams;
        result: TaskDetail;
    };
    "tasks/inbox": {
        params?: TaskInboxParams;
        result: TaskInbox;
    };
    "tasks/runs": {
        params: TaskRunsParams;
        result: TaskRun[];
    };
    "tasks/runs/attach_session": {
        params: TaskRunAttachSessionParams;
        result: TaskRun;
    };
    "tasks/runs/cancel": {
        params: TaskRunCancelParams;
        result: TaskRun;
    };
    "tasks/runs/complete": {
        params: TaskRunCompleteParams;
        result: TaskRun;
    };
    "tasks/runs/enqueue": {
        params: TaskRunEnqueueParams;
        result: TaskRun;
    };
    "tasks/runs/fail": {
        params: TaskRunFailParams;
        result: TaskRun;
    };
    "tasks/runs/get": {
        params: TaskRunGetParams;
        result: TaskRunDetail;
    };
    "tasks/runs/start": {
        params: TaskRunStartParams;
        result: TaskRun;
    };
    "tasks/timeline": {
        params: TaskTimelineParams;
        result: TaskTimelineItem[];
    };
    "tasks/tree": {
        params: TaskTreeParams;
        result: TaskTree;
    };
    "tasks/update": {
        params: TaskUpdateParams;
        result: Task;
    };
    "view/patch": {
        params: ViewFrame;
        result: EmptyResult;
    };
};
export type ISODateTime = string;
export type Image = {
    url?: string;
    token?: string;
    emoji?: string;
};
export type InboundAction = {
    action_id: string;
    message_id?: string;
    value?: string;
    trigger_id?: string;
};
export type InboundCommand = {
    command: string;
    text?: string;
    trigger_id?: string;
};
export type InboundEdit = {
    message_id: string;
    new_text: string;
    original_timestamp: ISODateTime;
    operation: InboundEditOperation;
};
export type InboundEditOperation = "updated" | "deleted";
export type InboundEventFamily = "message" | "command" | "action" | "reaction" | "edit";
export type InboundMessageEnvelope = {
    bridge_instance_id: string;
    scope: string;
    workspace_id?: string;
    peer_id?: string;
    thread_id?: string;
    group_id?: string;
    platform_message_id?: string;
    received_at: ISODateTime;
    sender: MessageSender;
    content?: MessageContent;
    attachments?: MessageAttachment[];
    event_family: InboundEventFamily;
    command?: InboundCommand;
    action?: InboundAction;
    reaction?: InboundReaction;
    edit?: InboundEdit;
    reply_to_text?: string;
    reply_to_author_id?: string;
    reply_to_author_name?: string;
    conversation?: NetworkConversationRef;
    provider_metadata?: JSONValue;
    idempotency_key: string;
};
export type InboundReaction = {
    message_id: string;
    emoji: string;
    raw_emoji?: string;
    added: boolean;
};
export type InputAttachmentMetadata = {
    id: string;
    name: string;
    mime: string;
    bytes: number;
    kind: string;
};
export type InputPreSubmitPatch = {
    deny?: boolean;
    deny_reason?: string;
    message?: string;
    context_blocks?: ContextBlock[];
};
export type InputPreSubmitPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    input_class?: string;
    message?: string;
    context_blocks?: ContextBlock[];
    attachments?: InputAttachmentMetadata[];
};
export type JSONPrimitive = string | number | boolean | null;
export type JSONValue = JSONPrimitive | JSONValue[] | {
    [k: string]: JSONValue;
};
export type Job = {
    id: string;
    scope: string;
    name: string;
    target_kind: string;
    agent_name: string;
    workspace_id?: string;
    prompt: string;
    schedule?: ScheduleSpec;
    task?: JobTaskConfig;
    loop_target?: LoopTarget;
    enabled: boolean;
    retry: RetryConfig;
    fire_limit: FireLimitConfig;
    source: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type JobTaskConfig = {
    title?: string;
    description?: string;
    owner?: Ownership;
    network_participation?: NetworkParticipationRequest;
};
export type ListLogsParams = {
    workspace_id: string;
    session_id?: string;
    agent_name?: string;
    type?: string;
    run?: string;
    actor_kind?: string;
    actor_id?: string;
    provider?: string;
    outcome?: string;
    component?: string;
    error_only?: boolean;
    after_seq?: number;
    since?: ISODateTime;
    limit?: number;
};
export type LoopGatePostPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    gate_id?: string;
    outcome?: string;
    score?: number;
    best_generation?: number;
    status?: string;
    reason_code?: string;
    details?: JSONValue;
    denied?: boolean;
    deny_reason?: string;
};
export type LoopGatePrePatch = {
    deny?: boolean;
    deny_reason?: string;
};
export type LoopGatePrePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    gate_id?: string;
    outcome?: string;
    score?: number;
    best_generation?: number;
    status?: string;
    reason_code?: string;
    details?: JSONValue;
    denied?: boolean;
    deny_reason?: string;
};
export type LoopGenerationOrigin = "initial" | "stop_when" | "reattempt" | "gate_revise" | "gate_next_generation" | "dod_retry" | "ratchet_restore";
export type LoopGenerationPostPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    origin: LoopGenerationOrigin;
    parent_generation: number;
    status?: string;
    reason_code?: string;
    details?: JSONValue;
    denied?: boolean;
    deny_reason?: string;
};
export type LoopGenerationPrePatch = {
    deny?: boolean;
    deny_reason?: string;
};
export type LoopGenerationPrePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    origin: LoopGenerationOrigin;
    parent_generation: number;
    status?: string;
    reason_code?: string;
    details?: JSONValue;
    denied?: boolean;
    deny_reason?: string;
};
export type LoopNodeTerminalPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    failure_class?: string;
    disposition?: string;
    attempt?: number;
    target?: string;
    error?: string;
    details?: JSONValue;
};
export type LoopObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type LoopProvenance = {
    run_id: string;
    loop_name?: string;
    role: LoopProvenanceRole;
    generation?: number;
    node_id?: string;
    item_index?: number;
};
export type LoopProvenanceRole = "coordinator" | "cell";
export type LoopStartedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    status?: string;
    cause?: string;
    reason_code?: string;
    details?: JSONValue;
};
export type LoopTarget = {
    workspace_id: string;
    loop_name: string;
    inputs?: {
        [k: string]: JSONValue;
    };
    input_mapping?: {
        [k: string]: string;
    };
    network_participation?: NetworkParticipationRequest;
};
export type LoopTerminalPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    loop_run_id?: string;
    parent_loop_run_id?: string;
    workspace_id?: string;
    loop_name?: string;
    generation?: number;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    node_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    status?: string;
    cause?: string;
    reason_code?: string;
    details?: JSONValue;
};
export type MemoryForgetParams = {
    key: string;
    scope?: MemoryScope;
    workspace?: string;
};
export type MemoryRecallEntry = {
    key: string;
    content: string;
    score: number;
};
export type MemoryRecallParams = {
    query: string;
    limit?: number;
    scope?: MemoryScope;
    workspace?: string;
};
export type MemoryScope = "global" | "workspace" | "agent";
export type MemoryStoreParams = {
    key: string;
    content: string;
    scope?: MemoryScope;
    workspace?: string;
    tags?: string[];
};
export type MessageAttachment = {
    id?: string;
    name?: string;
    mime_type?: string;
    url?: string;
};
export type MessageContent = {
    text?: string;
};
export type MessageDeltaPatch = {
    deny?: boolean;
    deny_reason?: string;
    role?: string;
    delta_type?: string;
    text?: string;
};
export type MessageDeltaPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    message_id?: string;
    role?: string;
    delta_type?: string;
    text?: string;
    raw?: JSONValue;
};
export type MessageEndPatch = {
    deny?: boolean;
    deny_reason?: string;
    role?: string;
    delta_type?: string;
    text?: string;
};
export type MessageEndPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    message_id?: string;
    role?: string;
    delta_type?: string;
    text?: string;
    raw?: JSONValue;
};
export type MessageSender = {
    id?: string;
    username?: string;
    display_name?: string;
};
export type MessageStartPatch = {
    deny?: boolean;
    deny_reason?: string;
    role?: string;
    delta_type?: string;
    text?: string;
};
export type MessageStartPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    message_id?: string;
    role?: string;
    delta_type?: string;
    text?: string;
    raw?: JSONValue;
};
export type MetaField = {
    label: string;
    value: string;
    requires?: {
        [k: string]: string;
    };
    fallback?: string;
};
export type ModelCatalogCostPayload = {
    input_per_million?: number;
    output_per_million?: number;
    cache_read_per_million?: number;
    cache_write_per_million?: number;
    reasoning_per_million?: number;
};
export type ModelCatalogSourceRefPayload = {
    source_id: string;
    source_kind: string;
    priority: number;
    refreshed_at?: string;
    stale: boolean;
    last_error?: string;
};
export type ModelCatalogSourceStatusPayload = {
    source_id: string;
    source_kind: string;
    provider_id: string;
    priority: number;
    last_refresh?: string;
    next_refresh?: string;
    last_success?: string;
    last_error?: string;
    refresh_state: string;
    row_count: number;
    stale: boolean;
};
export type ModelSourceRow = {
    source_id: string;
    provider_id: string;
    model_id: string;
    display_name?: string;
    priority?: number;
    available?: boolean;
    stale?: boolean;
    refreshed_at: ISODateTime;
    expires_at: ISODateTime;
    context_window?: number;
    max_input_tokens?: number;
    max_output_tokens?: number;
    supports_tools?: boolean;
    supports_reasoning?: boolean;
    reasoning_efforts?: ReasoningEffort[];
    default_reasoning_effort?: ReasoningEffort;
    cost?: ModelCatalogCostPayload;
    deprecated?: boolean;
    hidden?: boolean;
    featured?: boolean;
    release_date?: string;
    last_error?: string;
};
export type ModelsListParams = {
    provider_id?: string;
    source_id?: string;
    refresh?: boolean;
    include_stale?: boolean;
};
export type ModelsRefreshParams = {
    provider_id?: string;
    source_id?: string;
    force?: boolean;
    request_id?: string;
};
export type ModelsStatusParams = {
    provider_id?: string;
};
export type NetworkBudgetUsagePayload = {
    participation_status: NetworkParticipationStatus;
    wakes_used: number;
    wall_time_used: string;
    input_tokens_used: number;
    output_tokens_used: number;
    exhausted_reason?: string;
    updated_at: ISODateTime;
};
export type NetworkCapabilityBriefPayload = {
    id: string;
    summary: string;
};
export type NetworkChannelPayload = {
    channel: string;
    workspace_id?: string;
    purpose?: string;
    fanout_policy?: string;
    coordinator_peer_id?: string;
    created_by?: string;
    created_at?: ISODateTime;
    peer_count: number;
    local_peer_count?: number;
    session_count?: number;
    message_count?: number;
    presence_count?: number;
    historical_participant_count?: number;
    last_activity_at?: ISODateTime;
    last_presence_at?: ISODateTime;
    last_message_preview?: string;
};
export type NetworkChannelsParams = {
    workspace_id: string;
};
export type NetworkConversationMessagePayload = {
    message_id: string;
    workspace_id?: string;
    channel: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    kind: string;
    direction: string;
    peer_from: string;
    peer_to?: string;
    mentions?: string[];
    display_name?: string;
    session_id?: string;
    local?: boolean;
    work_id?: string;
    reply_to?: string;
    trace_id?: string;
    causation_id?: string;
    intent?: string;
    text?: string;
    preview_text?: string;
    size_bytes?: number;
    body: JSONValue;
    timestamp: ISODateTime;
};
export type NetworkConversationRef = {
    channel: string;
    surface: string;
    thread_id?: string;
    direct_id?: string;
    work_id?: string;
    reply_to?: string;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkCoordinationCostPayload = {
    delivered_count?: number;
    prompt_size_bytes?: number;
    estimated_prompt_tokens?: number;
};
export type NetworkDirectMessagesParams = {
    workspace_id: string;
    channel: string;
    direct_id: string;
    before?: string;
    after?: string;
    kind?: string;
    work_id?: string;
    limit?: number;
};
export type NetworkDirectResolveParams = {
    workspace_id: string;
    channel: string;
    session_id: string;
    peer_id: string;
};
export type NetworkDirectRoomMessagesResponse = {
    messages: NetworkConversationMessagePayload[];
    page: CursorPagePayload;
};
export type NetworkDirectRoomOpenedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkDirectRoomPayload = {
    workspace_id?: string;
    channel: string;
    direct_id: string;
    session_a: string;
    session_b: string;
    opened_at?: ISODateTime;
    last_activity_at?: ISODateTime;
    message_count: number;
    open_work_count: number;
    last_message_preview?: string;
};
export type NetworkDirectRoomsResponse = {
    directs: NetworkDirectRoomPayload[];
    page: CountedCursorPagePayload;
};
export type NetworkDirectsParams = {
    workspace_id: string;
    channel: string;
    query?: string;
    peer_id?: string;
    sort?: string;
    has_work?: boolean;
    limit?: number;
    after?: string;
};
export type NetworkKindMetricPayload = {
    kind: string;
    sent: number;
    received: number;
    rejected: number;
    delivered: number;
};
export type NetworkMessagePersistedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type NetworkParticipationBounds = {
    max_wakes: number;
    max_wake_wall_time: string;
    max_total_wall_time: string;
    max_input_tokens: number;
    max_output_tokens: number;
    max_wake_depth: number;
    coalesce_window: string;
};
export type NetworkParticipationBoundsRequest = {
    max_wakes?: number;
    max_wake_wall_time?: string;
    max_total_wall_time?: string;
    max_input_tokens?: number;
    max_output_tokens?: number;
    max_wake_depth?: number;
    coalesce_window?: string;
};
export type NetworkParticipationOwnerKind = "session" | "task_run" | "loop_run" | "automation_run";
export type NetworkParticipationOwnerRef = {
    workspace_id: string;
    kind: NetworkParticipationOwnerKind;
    id: string;
};
export type NetworkParticipationPreResolvePatch = {
    deny?: boolean;
    deny_reason?: string;
    request?: NetworkParticipationRequest;
};
export type NetworkParticipationPreResolvePayload = {
    workspace_id: string;
    owner: NetworkParticipationOwnerRef;
    request?: NetworkParticipationRequest;
    source?: NetworkParticipationSource;
    owner_key?: string;
};
export type NetworkParticipationRequest = {
    mode?: "local";
} | {
    mode: "live";
    channel_strategy: "named";
    channel_id: string;
    bounds?: NetworkParticipationBoundsRequest;
} | {
    mode: "live";
    channel_strategy: "run";
    bounds?: NetworkParticipationBoundsRequest;
} | {
    mode: "live";
    channel_strategy: "loop_run";
    bounds?: NetworkParticipationBoundsRequest;
};
export type NetworkParticipationResolvedPatch = {
    [k: string]: never;
};
export type NetworkParticipationResolvedPayload = {
    workspace_id: string;
    owner: NetworkParticipationOwnerRef;
    owner_key?: string;
    resolved_network_participation: NetworkParticipationSpec;
};
export type NetworkParticipationSource = "explicit_request" | "task_profile" | "workspace_coordination" | "loop_definition" | "automation_job" | "built_in_local";
export type NetworkParticipationSpec = {
    version: "network-participation/v1";
    mode: "local";
    source: NetworkParticipationSource;
} | {
    version: "network-participation/v1";
    mode: "live";
    workspace_id: string;
    channel_strategy: "named" | "run" | "loop_run";
    channel_id: string;
    source: NetworkParticipationSource;
    bounds: NetworkParticipationBounds;
};
export type NetworkParticipationStatus = {
    owner: NetworkParticipationOwnerRef;
    available: boolean;
    participating: boolean;
    reason?: string;
};
export type NetworkPeerCardPayload = {
    peer_id: string;
    display_name?: string;
    profiles_supported: string[];
    capabilities: NetworkCapabilityBriefPayload[];
    artifacts_supported: string[];
    trust_modes_supported: string[];
    ext?: {
        [k: string]: JSONValue;
    };
};
export type NetworkPeerJoinedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkPeerLeftPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkPeerPayload = {
    workspace_id?: string;
    session_id?: string;
    peer_id: string;
    display_name?: string;
    channel: string;
    local: boolean;
    peer_card: NetworkPeerCardPayload;
    joined_at?: ISODateTime;
    presence_state: string;
};
export type NetworkPeersParams = {
    workspace_id: string;
    channel?: string;
};
export type NetworkSendParams = {
    workspace_id?: string;
    session_id: string;
    channel: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    kind: string;
    to?: string;
    mentions?: string[];
    body: JSONValue;
    work_id?: string;
    reply_to?: string;
    trace_id?: string;
    causation_id?: string;
    expires_at?: number;
    id?: string;
    ext?: {
        [k: string]: JSONValue;
    };
};
export type NetworkSendPayload = {
    id: string;
    workspace_id?: string;
    session_id: string;
    channel: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    kind: string;
    to?: string;
    mentions?: string[];
    work_id?: string;
    reply_to?: string;
    trace_id?: string;
    causation_id?: string;
    expires_at?: number;
    ext?: {
        [k: string]: JSONValue;
    };
};
export type NetworkStatusPayload = {
    enabled: boolean;
    status: string;
    local_peers: number;
    channels: number;
    messages_sent: number;
    messages_received: number;
    messages_rejected: number;
    messages_delivered: number;
    workflow_tagged_events: number;
    handoff_tagged_events: number;
    open_threads: number;
    open_direct_rooms: number;
    open_work_items: number;
    conversation_messages: number;
    work_transitions: number;
    direct_resolves: number;
    kind_metrics: NetworkKindMetricPayload[];
};
export type NetworkThreadMessagesParams = {
    workspace_id: string;
    channel: string;
    thread_id: string;
    before?: string;
    after?: string;
    kind?: string;
    work_id?: string;
    limit?: number;
};
export type NetworkThreadMessagesResponse = {
    messages: NetworkConversationMessagePayload[];
    page: CursorPagePayload;
};
export type NetworkThreadOpenedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkThreadSummaryPayload = {
    workspace_id?: string;
    channel: string;
    thread_id: string;
    root_message_id: string;
    title?: string;
    opened_by_peer_id?: string;
    opened_session_id?: string;
    opened_at?: ISODateTime;
    last_activity_at?: ISODateTime;
    message_count: number;
    participant_count: number;
    open_work_count: number;
    coordination_cost?: NetworkCoordinationCostPayload;
    last_message_preview?: string;
};
export type NetworkThreadTargetParams = {
    workspace_id: string;
    channel: string;
    thread_id: string;
};
export type NetworkThreadsParams = {
    workspace_id: string;
    channel: string;
    query?: string;
    peer_id?: string;
    sort?: string;
    has_work?: boolean;
    limit?: number;
    after?: string;
};
export type NetworkThreadsResponse = {
    threads: NetworkThreadSummaryPayload[];
    page: CountedCursorPagePayload;
};
export type NetworkUsageDetailPayload = {
    wake_id: string;
    task_run_id: string;
    participation_status: NetworkParticipationStatus;
    workspace_id: string;
    channel: string;
    root_id: string;
    depth: number;
    state: string;
    usage_state: string;
    charged_wall_time: string;
    input_tokens: number;
    output_tokens: number;
    reserved_at: ISODateTime;
    settled_at?: ISODateTime;
    reason?: string;
};
export type NetworkUsageParams = {
    workspace_id: string;
    owner_kind?: string;
    owner_id?: string;
    run_id?: string;
    channel?: string;
    cursor?: string;
    limit?: number;
};
export type NetworkUsageResponse = {
    workspace_id: string;
    details: NetworkUsageDetailPayload[];
    total: NetworkUsageSummaryPayload;
    budget?: NetworkBudgetUsagePayload;
    next_cursor?: string;
};
export type NetworkUsageSummaryPayload = {
    wake_count: number;
    reserved_wake_count: number;
    actual_wake_count: number;
    unavailable_wake_count: number;
    charged_wall_time: string;
    input_tokens: number;
    output_tokens: number;
};
export type NetworkWorkClosedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkWorkGetParams = {
    workspace_id: string;
    work_id: string;
};
export type NetworkWorkOpenedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type NetworkWorkPayload = {
    work_id: string;
    workspace_id?: string;
    channel: string;
    surface: string;
    thread_id?: string;
    direct_id?: string;
    opened_session_id?: string;
    target_session_id?: string;
    state: string;
    opened_at?: ISODateTime;
    last_activity_at?: ISODateTime;
    terminal_at?: ISODateTime;
};
export type NetworkWorkTransitionedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id?: string;
    session_id?: string;
    channel?: string;
    surface?: string;
    thread_id?: string;
    direct_id?: string;
    message_id?: string;
    kind?: string;
    direction?: string;
    work_id?: string;
    work_state?: string;
    peer_id?: string;
    peer_from?: string;
    peer_to?: string;
    last_seen_at?: ISODateTime;
    trace_id?: string;
    causation_id?: string;
};
export type ObserveHealth = {
    status: string;
    uptime_seconds: number;
    active_sessions: number;
    active_agents: number;
    global_db_size_bytes: number;
    session_db_size_bytes: number;
    persistence: PersistenceHealth;
    retention: RetentionHealth;
    failures: FailureHealth;
    agent_probes?: ProbeResult[];
    bridges: BridgeAggregateHealth;
    tasks: TaskHealth;
    activities?: SessionActivityHealth[];
    version: string;
};
export type OpenAppEffect = {
    app: string;
};
export type OpenURLEffect = {
    url: string;
};
export type Origin = {
    kind: string;
    ref: string;
};
export type Ownership = {
    kind: string;
    ref: string;
};
export type Pagination = {
    has_more: boolean;
    page_size?: number;
};
export type PatchOp = {
    op: string;
    path: string;
    value?: JSONValue;
};
export type PendingInteractionPayload = {
    interaction_id: string;
    kind: string;
    provider_request_id: string;
    turn_id?: string;
    title?: string;
    choices?: string[];
    decisions?: string[];
    status: string;
    created_at: ISODateTime;
    resolved_at?: ISODateTime;
    resolution?: string;
    resolved_by?: string;
};
export type PermissionDeniedPatch = {
    [k: string]: never;
};
export type PermissionDeniedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    request_id?: string;
    action?: string;
    resource?: string;
    decision?: string;
    decision_class?: string;
    tool_call: PermissionToolCall;
};
export type PermissionOption = {
    decision?: string;
    option_id?: string;
    kind?: string;
    label?: string;
};
export type PermissionRequestPatch = {
    deny?: boolean;
    deny_reason?: string;
    decision?: string;
    decision_class?: string;
    reason?: string;
};
export type PermissionRequestPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    request_id?: string;
    action?: string;
    resource?: string;
    decision?: string;
    decision_class?: string;
    tool_input?: JSONValue;
    tool_call: PermissionToolCall;
    options?: PermissionOption[];
};
export type PermissionResolvedPatch = {
    [k: string]: never;
};
export type PermissionResolvedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    request_id?: string;
    action?: string;
    resource?: string;
    decision?: string;
    decision_class?: string;
    tool_input?: JSONValue;
    tool_call: PermissionToolCall;
};
export type PermissionSet = {
    tools?: string[];
    skills?: string[];
    mcp_servers?: string[];
    workspace_paths?: string[];
    network_channels?: string[];
    sandbox_profiles?: string[];
};
export type PermissionToolCall = {
    id?: string;
    kind?: string;
    title?: string;
    status?: string;
    locations?: ToolLocation[];
};
export type PersistenceHealth = {
    status: string;
    global_db_size_bytes: number;
    session_db_size_bytes: number;
};
export type PickFilesEffect = {
    directories?: boolean;
};
export type ProbeResult = {
    agent_name?: string;
    provider?: string;
    command?: string;
    executable?: string;
    status: string;
    error?: string;
    checked_at: ISODateTime;
    duration_ms: number;
};
export type PromptPatch = {
    deny?: boolean;
    deny_reason?: string;
    prompt?: string;
    context_blocks?: ContextBlock[];
};
export type PromptPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    input_class?: string;
    prompt?: string;
    context_blocks?: ContextBlock[];
};
export type PromptRuntimeSelectionPayload = {
    provider: string;
    model?: string;
    reasoning_effort?: ReasoningEffort;
    speed?: string;
};
export type ProviderModelListResponse = {
    models: ProviderModelPayload[];
};
export type ProviderModelPayload = {
    provider_id: string;
    model_id: string;
    display_name?: string;
    sources: ModelCatalogSourceRefPayload[];
    available?: boolean;
    availability_state: string;
    stale: boolean;
    refreshed_at?: string;
    context_window?: number;
    max_input_tokens?: number;
    max_output_tokens?: number;
    supports_tools?: boolean;
    supports_reasoning?: boolean;
    reasoning_efforts?: ReasoningEffort[];
    default_reasoning_effort?: ReasoningEffort;
    cost?: ModelCatalogCostPayload;
    curated: boolean;
    deprecated: boolean;
    hidden: boolean;
    featured: boolean;
    release_date?: string;
    reasoning_source?: ReasoningSource;
    last_error?: string;
};
export type ProviderModelRefreshResponse = {
    sources: ModelCatalogSourceStatusPayload[];
    error?: string;
};
export type ProviderModelStatusResponse = {
    sources: ModelCatalogSourceStatusPayload[];
};
export type ReasoningEffort = "none" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
export type ReasoningSource = "acp" | "catalog";
export type Resolution = {
    requested: string;
    status: string;
    reason?: string;
};
export type ResourceGetParams = {
    kind: string;
    id: string;
};
export type ResourceOwner = {
    kind: string;
    id: string;
};
export type ResourceRecord = {
    kind: string;
    id: string;
    version: number;
    scope: ResourceScope;
    owner: ResourceOwner;
    source: ResourceSource;
    spec: JSONValue;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type ResourceScope = {
    kind: string;
    id?: string;
};
export type ResourceSnapshotRecord = {
    kind: string;
    id: string;
    scope: ResourceScope;
    spec: JSONValue;
};
export type ResourceSource = {
    kind: string;
    id: string;
};
export type ResourcesListParams = {
    kind?: string;
    scope?: ResourceScope;
    limit?: number;
};
export type ResourcesSnapshotParams = {
    source_version: number;
    records: ResourceSnapshotRecord[];
};
export type RetentionHealth = {
    enabled: boolean;
    retention_days: number;
    sweep_interval_seconds: number;
    last_sweep_status: string;
    last_sweep_at?: ISODateTime;
    last_cutoff_at?: ISODateTime;
    last_sweep_error?: string;
    deleted_event_summaries: number;
    deleted_token_stats: number;
    deleted_token_usage_daily: number;
    deleted_permission_log_rows: number;
};
export type RetryConfig = {
    strategy: string;
    max_retries: number;
    base_delay: string;
};
export type RoutingKey = {
    scope: string;
    workspace_id?: string;
    bridge_instance_id: string;
    peer_id?: string;
    thread_id?: string;
    group_id?: string;
};
export type RoutingPolicy = {
    include_peer: boolean;
    include_thread: boolean;
    include_group: boolean;
};
export type Row = {
    id: string;
    title: string;
    subtitle?: string;
    icon?: string;
    badge?: ViewBadge;
    keywords?: string[];
    accessories?: string[];
    detail?: DetailBody;
    actions?: RowAction[];
    requires?: {
        [k: string]: string;
    };
    fallback?: string;
};
export type RowAction = {
    title: string;
    icon?: string;
    section?: string;
    primary?: boolean;
    destructive?: boolean;
    confirmation?: Confirmation;
    shortcut?: string;
    action?: Action;
    handler?: string;
    submit_form?: boolean;
    requires?: {
        [k: string]: string;
    };
    fallback?: string;
};
export type Run = {
    id: string;
    job_id?: string;
    trigger_id?: string;
    session_id?: string;
    task_id?: string;
    task_run_id?: string;
    loop_run_id?: string;
    fire_id?: string;
    status: string;
    attempt: number;
    scheduled_at?: ISODateTime;
    started_at?: ISODateTime;
    ended_at?: ISODateTime;
    error?: string;
    delivery_error?: string;
    delivery_error_at?: ISODateTime;
    network_participation?: NetworkParticipationRequest;
    metadata?: {
        [k: string]: JSONValue;
    };
};
export type RunDesignationSummary = {
    index: number;
    brief?: string;
};
export type RuntimeSelectionPayload = {
    provider: string;
    model?: string;
    reasoning_effort?: ReasoningEffort;
    speed?: string;
    speed_resolution?: Resolution;
};
export type SandboxExecParams = {
    workspace_id: string;
    session_id: string;
    command: string;
    timeout?: number;
};
export type SandboxExecResult = {
    exit_code: number;
    stdout?: string;
    stderr?: string;
};
export type SandboxInfoParams = {
    workspace_id: string;
    session_id: string;
};
export type SandboxInfoResult = {
    sandbox_id: string;
    backend: string;
    profile: string;
    instance_id: string;
    runtime_root: string;
    sync_state: string;
    created_at: ISODateTime;
    last_sync_error: string;
};
export type SandboxListParams = {
    workspace?: string;
};
export type SandboxListResult = {
    sandboxes: SandboxSummary[];
};
export type SandboxPreparePatch = {
    deny?: boolean;
    deny_reason?: string;
    env_overrides?: {
        [k: string]: string;
    };
};
export type SandboxPreparePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    sandbox_id?: string;
    backend?: string;
    profile: SandboxProfilePayload;
    local_root?: string;
    local_additional_dirs?: string[];
    agent_command?: string;
    agent_env?: string[];
    permissions?: string;
    resume_acp_state?: string;
    env_overrides?: {
        [k: string]: string;
    };
    denied?: boolean;
    deny_reason?: string;
};
export type SandboxProfilePayload = {
    profile?: string;
    backend?: string;
    sync_mode?: string;
    persistence?: string;
    runtime_root?: string;
    destroy_on_stop?: boolean;
    env?: {
        [k: string]: string;
    };
    secret_env?: {
        [k: string]: string;
    };
};
export type SandboxReadyPatch = {
    [k: string]: never;
};
export type SandboxReadyPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    sandbox_id?: string;
    backend?: string;
    profile?: string;
    instance_id?: string;
    runtime_root?: string;
    runtime_additional_dirs?: string[];
};
export type SandboxStopPatch = {
    deny?: boolean;
    deny_reason?: string;
};
export type SandboxStopPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    sandbox_id?: string;
    backend?: string;
    profile?: string;
    instance_id?: string;
    runtime_root?: string;
    stop_reason?: string;
    will_destroy?: boolean;
    denied?: boolean;
    deny_reason?: string;
};
export type SandboxSummary = {
    session_id: string;
    sandbox_id: string;
    backend: string;
    profile?: string;
    instance_id?: string;
    state: string;
    sync_state?: string;
};
export type SandboxSyncAfterPatch = {
    [k: string]: never;
};
export type SandboxSyncAfterPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    sandbox_id?: string;
    backend?: string;
    profile?: string;
    instance_id?: string;
    runtime_root?: string;
    direction?: string;
    reason?: string;
    files_synced?: number;
    bytes_transferred?: number;
    duration_ms?: number;
    errors?: string[];
};
export type SandboxSyncBeforePatch = {
    deny?: boolean;
    deny_reason?: string;
    exclude_patterns?: string[];
};
export type SandboxSyncBeforePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    sandbox_id?: string;
    backend?: string;
    profile?: string;
    instance_id?: string;
    runtime_root?: string;
    direction?: string;
    reason?: string;
    exclude_patterns?: string[];
    denied?: boolean;
    deny_reason?: string;
};
export type ScheduleSpec = {
    mode: string;
    expr?: string;
    interval?: string;
    time?: string;
    catch_up_policy?: string;
    misfire_grace_seconds?: number;
};
export type Section = {
    title?: string;
    rows: Row[];
};
export type SessionActivityHealth = {
    session_id: string;
    turn_id?: string;
    turn_source?: string;
    turn_started_at?: ISODateTime;
    last_activity_at?: ISODateTime;
    last_activity_kind?: string;
    last_activity_detail?: string;
    current_tool?: string;
    tool_call_id?: string;
    last_progress_at?: ISODateTime;
    iteration_current?: number;
    iteration_max?: number;
    idle_seconds?: number;
    elapsed_seconds?: number;
    status: string;
    stall_state?: string;
    stall_reason?: string;
};
export type SessionAttentionChangedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    from: string;
    to: string;
    class: string;
    at: ISODateTime;
};
export type SessionAttentionObservationPatch = {
    [k: string]: never;
};
export type SessionConfigOptionPayload = {
    id: string;
    label?: string;
    description?: string;
    kind: string;
    current?: string;
    values?: SessionConfigOptionValuePayload[];
};
export type SessionConfigOptionValuePayload = {
    value: string;
    label?: string;
    description?: string;
};
export type SessionCreatePatch = {
    deny?: boolean;
    deny_reason?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
};
export type SessionCreateResult = {
    session_id: string;
};
export type SessionEvent = {
    type: string;
    timestamp: ISODateTime;
    data?: JSONValue;
};
export type SessionEventsParams = {
    workspace_id: string;
    session_id: string;
    type?: string;
    agent_name?: string;
    turn_id?: string;
    limit?: number;
    offset?: number;
    since?: ISODateTime;
};
export type SessionFailureHealth = {
    session_id: string;
    agent_name?: string;
    provider?: string;
    workspace_id?: string;
    state?: string;
    failure_kind: string;
    summary?: string;
    crash_bundle_path?: string;
    updated_at: ISODateTime;
};
export type SessionHealthGetParams = {
    workspace_id: string;
    session_id: string;
};
export type SessionHealthIneligibilityReason = "session_prompt_active" | "session_not_attachable" | "session_unhealthy" | "session_health_stale" | "session_health_hung" | "session_health_dead" | "session_health_unknown";
export type SessionHealthPayload = {
    session_id: string;
    workspace_id: string;
    agent_name: string;
    state: SessionHealthState;
    health: SessionHealthStatus;
    active_prompt: boolean;
    attachable: boolean;
    eligible_for_wake: boolean;
    ineligibility_reason?: SessionHealthIneligibilityReason;
    last_activity_at?: ISODateTime;
    last_presence_at?: ISODateTime;
    last_error?: string;
    updated_at: ISODateTime;
};
export type SessionHealthResponse = {
    health: SessionHealthPayload;
};
export type SessionHealthState = "idle" | "prompting" | "stopped" | "detached";
export type SessionHealthStatus = "healthy" | "degraded" | "stale" | "dead" | "unknown";
export type SessionHealthUpdateAfterPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    health?: string;
    active_prompt?: boolean;
    attachable?: boolean;
    eligible_for_wake?: boolean;
    ineligibility_reason?: string;
    last_activity_at: ISODateTime;
    last_presence_at: ISODateTime;
    last_error?: string;
};
export type SessionInput = {
    id: string;
    session_id: string;
    message_id?: string;
    idempotency_key?: string;
    target_turn_id?: string;
    status: string;
    mode: string;
    delivery: string;
    text: string;
    queue_generation: number;
    enqueued_at: ISODateTime;
    runtime?: PromptRuntimeSelectionPayload;
};
export type SessionInputListResult = {
    inputs: SessionInput[];
};
export type SessionInputPromoteParams = {
    workspace_id: string;
    session_id: string;
    queue_entry_id: string;
    text: string;
    message_id: string;
    idempotency_key: string;
    expected_turn_id: string;
};
export type SessionInputReplaceParams = {
    workspace_id: string;
    session_id: string;
    queue_entry_id: string;
    text: string;
    message_id: string;
    idempotency_key: string;
};
export type SessionInputResult = {
    input: SessionInput;
};
export type SessionInputTargetParams = {
    workspace_id: string;
    session_id: string;
    queue_entry_id: string;
};
export type SessionInputsListParams = {
    workspace_id: string;
    session_id: string;
};
export type SessionMessagePersistedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    message_id?: string;
    message_seq?: number;
    role?: string;
    text?: string;
    raw?: JSONValue;
    persisted?: JSONValue;
    root_session_id?: string;
    parent_session_id?: string;
    actor_kind?: string;
    actor_id?: string;
};
export type SessionPostCreatePatch = {
    deny?: boolean;
    deny_reason?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
};
export type SessionPostCreatePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionPostResumePatch = {
    deny?: boolean;
    deny_reason?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
};
export type SessionPostResumePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionPostStopPatch = {
    deny?: boolean;
    deny_reason?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
};
export type SessionPostStopPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionPreCreatePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionPreResumePatch = {
    deny?: boolean;
    deny_reason?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
};
export type SessionPreResumePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionPreStopPatch = {
    deny?: boolean;
    deny_reason?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
};
export type SessionPreStopPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionPromptResult = {
    status: string;
    mode?: string;
    delivery: string;
    message_id: string;
    idempotency_key: string;
    replayed: boolean;
    turn_id?: string;
    queue_entry_id?: string;
    queue_position?: number;
    queue_generation?: number;
    estimated_send_at?: ISODateTime;
    previous_turn_id?: string;
    canceled_queued_entries?: number;
};
export type SessionRuntimeClearParams = {
    workspace_id: string;
    session_id: string;
    expected_revision?: number;
};
export type SessionRuntimePayload = {
    status: string;
    transition?: string;
    failure?: string;
    generation?: number;
    recovery?: SessionRuntimeRecoveryPayload;
    selected?: PromptRuntimeSelectionPayload;
    selection_revision: number;
    effective?: RuntimeSelectionPayload;
    acp_session_id?: string;
    acp_caps?: ACPCapsPayload;
};
export type SessionRuntimeRecoveryExhaustedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    attempt: number;
    max_attempts: number;
    generation: number;
    failure_kind?: string;
    failure_detail?: string;
};
export type SessionRuntimeRecoveryPayload = {
    attempt: number;
    max_attempts: number;
    generation: number;
    started_at: ISODateTime;
    last_attempt_at: ISODateTime;
    next_attempt_at?: ISODateTime;
    last_error?: string;
};
export type SessionRuntimeRecoveryStartedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    attempt: number;
    max_attempts: number;
    generation: number;
    failure_kind?: string;
    failure_detail?: string;
};
export type SessionRuntimeRecoverySucceededPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    attempt: number;
    max_attempts: number;
    generation: number;
    failure_kind?: string;
    failure_detail?: string;
};
export type SessionRuntimeSelectionPayload = {
    provider: string;
    model?: string;
    reasoning_effort?: ReasoningEffort;
    speed?: string;
};
export type SessionRuntimeSetParams = {
    workspace_id: string;
    session_id: string;
    runtime: SessionRuntimeSelectionPayload;
    expected_revision?: number;
};
export type SessionSoulRefreshParams = {
    workspace_id: string;
    session_id: string;
    expected_digest: string;
    idempotency_key?: string;
};
export type SessionStatus = {
    session_id: string;
    name?: string;
    agent: string;
    runtime: SessionRuntimePayload;
    workspace_id?: string;
    workspace?: string;
    state: State;
    archived_at?: ISODateTime;
    stop_reason?: StopReason;
    stop_detail?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type SessionStatusGetParams = {
    workspace_id: string;
    session_id: string;
};
export type SessionStatusResponse = {
    session_id: string;
    workspace_id: string;
    agent_name: string;
    state: SessionHealthState;
    badge: string;
    health: SessionHealthStatus;
    active_prompt: boolean;
    attachable: boolean;
    eligible_for_wake: boolean;
    ineligibility_reason?: SessionHealthIneligibilityReason;
    wake_state?: HeartbeatWakeStatePayload;
    pending_interactions: PendingInteractionPayload[];
    updated_at: ISODateTime;
};
export type SessionSummary = {
    id: string;
    name?: string;
    agent: string;
    runtime: SessionRuntimePayload;
    workspace?: string;
    state: State;
    archived_at?: ISODateTime;
    created_at: ISODateTime;
};
export type SessionTargetParams = {
    workspace_id: string;
    session_id: string;
};
export type SessionsCreateParams = {
    agent: string;
    workspace?: string;
    network_participation?: NetworkParticipationRequest;
};
export type SessionsListParams = {
    workspace?: string;
    archive?: string;
};
export type SessionsPromptParams = {
    workspace_id: string;
    session_id: string;
    message: string;
    message_id: string;
    idempotency_key: string;
    mode?: string;
    expected_turn_id?: string;
    runtime?: PromptRuntimeSelectionPayload;
};
export type SkillActivationPayload = {
    active: boolean;
    reasons?: SkillActivationReasonPayload[];
};
export type SkillActivationReasonPayload = {
    gate: string;
    code: string;
    missing?: string[];
    message: string;
};
export type SkillSummary = {
    name: string;
    description?: string;
    source: string;
    enabled: boolean;
    activation: SkillActivationPayload;
};
export type SkillsListParams = {
    workspace?: string;
    for_agent?: string;
};
export type SpawnCreatePatch = {
    deny?: boolean;
    deny_reason?: string;
    agent_name?: string;
    spawn_role?: string;
    ttl_seconds?: number;
    child_permissions?: PermissionSet;
};
export type SpawnCreatedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    parent_session_id?: string;
    root_session_id?: string;
    child_session_id?: string;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    spawn_role?: string;
    spawn_depth?: number;
    ttl_seconds?: number;
    auto_stop_on_parent?: boolean;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    soul_snapshot_id?: string;
    soul_digest?: string;
    parent_soul_digest?: string;
    parent_permissions?: PermissionSet;
    child_permissions?: PermissionSet;
    stop_reason?: string;
    reap_reason?: string;
    error?: string;
};
export type SpawnObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type SpawnParentStoppedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    parent_session_id?: string;
    root_session_id?: string;
    child_session_id?: string;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    spawn_role?: string;
    spawn_depth?: number;
    ttl_seconds?: number;
    auto_stop_on_parent?: boolean;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    soul_snapshot_id?: string;
    soul_digest?: string;
    parent_soul_digest?: string;
    parent_permissions?: PermissionSet;
    child_permissions?: PermissionSet;
    stop_reason?: string;
    reap_reason?: string;
    error?: string;
};
export type SpawnPreCreatePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    parent_session_id?: string;
    root_session_id?: string;
    child_session_id?: string;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    spawn_role?: string;
    spawn_depth?: number;
    ttl_seconds?: number;
    auto_stop_on_parent?: boolean;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    soul_snapshot_id?: string;
    soul_digest?: string;
    parent_soul_digest?: string;
    parent_permissions?: PermissionSet;
    child_permissions?: PermissionSet;
    denied?: boolean;
    deny_reason?: string;
};
export type SpawnReapedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    parent_session_id?: string;
    root_session_id?: string;
    child_session_id?: string;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    spawn_role?: string;
    spawn_depth?: number;
    ttl_seconds?: number;
    auto_stop_on_parent?: boolean;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    soul_snapshot_id?: string;
    soul_digest?: string;
    parent_soul_digest?: string;
    parent_permissions?: PermissionSet;
    child_permissions?: PermissionSet;
    stop_reason?: string;
    reap_reason?: string;
    error?: string;
};
export type SpawnTTLExpiredPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    parent_session_id?: string;
    root_session_id?: string;
    child_session_id?: string;
    workspace_id?: string;
    workspace?: string;
    agent_name?: string;
    spawn_role?: string;
    spawn_depth?: number;
    ttl_seconds?: number;
    auto_stop_on_parent?: boolean;
    task_id?: string;
    run_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    soul_snapshot_id?: string;
    soul_digest?: string;
    parent_soul_digest?: string;
    parent_permissions?: PermissionSet;
    child_permissions?: PermissionSet;
    stop_reason?: string;
    reap_reason?: string;
    error?: string;
};
export type State = "starting" | "active" | "stopping" | "stopped";
export type StopReason = "completed" | "user_canceled" | "max_iterations" | "loop_detected" | "timeout" | "budget_exceeded" | "error" | "agent_crashed" | "hook_stopped" | "shutdown";
export type StuckTaskRun = {
    task_id: string;
    run_id: string;
    status: string;
    origin_kind: string;
    channel_id?: string;
    session_id?: string;
    age_ms: number;
};
export type Task = {
    id: string;
    identifier?: string;
    scope: string;
    workspace_id?: string;
    parent_task_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    title: string;
    description?: string;
    priority?: string;
    max_attempts?: number;
    auto_enqueue_on_ready?: boolean;
    status: string;
    approval_policy?: string;
    approval_state?: string;
    draft?: boolean;
    owner?: Ownership;
    current_run_id?: string;
    latest_event_seq: number;
    paused?: boolean;
    paused_by?: string;
    paused_at?: ISODateTime;
    paused_reason?: string;
    effective_paused?: boolean;
    paused_by_task_id?: string;
    blocked_reasons?: BlockedReason[];
    needs_attention?: boolean;
    needs_attention_reason?: string;
    needs_attention_at?: ISODateTime;
    needs_attention_by?: ActorIdentity;
    wake_creator: boolean;
    created_by: ActorIdentity;
    origin: Origin;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    closed_at?: ISODateTime;
    metadata?: JSONValue;
    loop?: LoopProvenance;
};
export type TaskBlockedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    parent_task_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_id?: string;
    release_reason?: string;
    claim_token_hash?: string;
    block_id?: string;
    kind?: string;
    reason?: string;
    details?: JSONValue;
    cleared_at?: ISODateTime;
    clear_note?: string;
};
export type TaskCancelParams = {
    id: string;
    reason?: string;
    metadata?: JSONValue;
};
export type TaskCatalogFacetsPayload = {
    statuses: TaskCatalogStatusFacetPayload[];
    owners: TaskCatalogOwnerFacetPayload[];
};
export type TaskCatalogItemPayload = {
    id: string;
    identifier?: string;
    scope: string;
    workspace_id?: string;
    parent_task_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    title: string;
    priority?: string;
    max_attempts?: number;
    auto_enqueue_on_ready?: boolean;
    status: string;
    approval_policy?: string;
    approval_state?: string;
    draft?: boolean;
    owner?: Ownership;
    current_run_id?: string;
    latest_event_seq: number;
    needs_attention?: boolean;
    needs_attention_reason?: string;
    needs_attention_at?: ISODateTime;
    needs_attention_by?: ActorIdentity;
    wake_creator: boolean;
    created_by: ActorIdentity;
    origin: Origin;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    closed_at?: ISODateTime;
    child_count?: number;
    dependency_count?: number;
    active_run?: TaskCatalogRunPayload;
    last_activity_at?: ISODateTime;
    loop?: LoopProvenance;
};
export type TaskCatalogOwnerFacetPayload = {
    owner: Ownership;
    count: number;
};
export type TaskCatalogRunPayload = {
    id: string;
    task_id: string;
    status: string;
    attempt: number;
    recovery_count: number;
    previous_run_id?: string;
    failure_kind?: string;
    max_attempts: number;
    session_id?: string;
    worktree_id?: string;
    resolved_worktree_mode: string;
    resolved_worktree_ref?: string;
    claimed_by?: ActorIdentity;
    lease_until?: ISODateTime;
    heartbeat_at?: ISODateTime;
    resolved_network_participation?: NetworkParticipationSpec;
    queued_at: ISODateTime;
    claimed_at?: ISODateTime;
    started_at?: ISODateTime;
    ended_at?: ISODateTime;
    error?: string;
};
export type TaskCatalogStatusFacetPayload = {
    status: string;
    count: number;
};
export type TaskCreateParams = {
    id?: string;
    identifier?: string;
    scope: string;
    workspace?: string;
    network_participation?: NetworkParticipationRequest;
    title: string;
    description?: string;
    priority?: string;
    max_attempts?: number;
    auto_enqueue_on_ready?: boolean;
    draft?: boolean;
    approval_policy?: string;
    owner?: Ownership;
    wake_creator?: boolean;
    metadata?: JSONValue;
};
export type TaskDashboard = {
    totals: TaskDashboardTotalsPayload;
    cards: TaskDashboardCardsPayload;
    status_breakdown?: TaskDashboardStatusBreakdownPayload[];
    queue: TaskDashboardQueuePayload;
    health: TaskDashboardHealthPayload;
    active_runs: TaskDashboardActiveRunsPayload;
    freshness: TaskDashboardFreshnessPayload;
};
export type TaskDashboardActiveRunPayload = {
    task_id: string;
    task_identifier?: string;
    task_title: string;
    task_status: string;
    task_priority?: string;
    task_owner?: Ownership;
    scope: string;
    workspace_id?: string;
    latest_event_seq: number;
    run_id: string;
    run_status: string;
    attempt: number;
    max_attempts: number;
    session_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    last_activity_at: ISODateTime;
    age_ms: number;
    health_status: string;
    stuck: boolean;
    error?: string;
};
export type TaskDashboardActiveRunsPayload = {
    total: number;
    running: number;
    starting: number;
    claimed: number;
    queued: number;
    items?: TaskDashboardActiveRunPayload[];
};
export type TaskDashboardBlockedCardPayload = {
    tasks: number;
    awaiting_approval: number;
    awaiting_dependencies: number;
    health_status: string;
};
export type TaskDashboardCardsPayload = {
    in_progress: TaskDashboardInProgressCardPayload;
    blocked: TaskDashboardBlockedCardPayload;
    failed: TaskDashboardFailedCardPayload;
    latency: TaskDashboardLatencyCardPayload;
};
export type TaskDashboardFailedCardPayload = {
    tasks: number;
    failed_runs: number;
    forced_stops: number;
    health_status: string;
};
export type TaskDashboardFreshnessPayload = {
    observed_at: ISODateTime;
    latest_activity_at: ISODateTime;
    age_ms: number;
    stale_after_ms: number;
    has_live_work: boolean;
    status: string;
    stale: boolean;
};
export type TaskDashboardHealthPayload = {
    status: string;
    stuck_runs: number;
    active_orphan_runs: number;
    queue_backlog: boolean;
};
export type TaskDashboardInProgressCardPayload = {
    tasks: number;
    active_runs: number;
    running_runs: number;
    starting_runs: number;
    claimed_runs: number;
    queued_runs: number;
    health_status: string;
};
export type TaskDashboardLatencyCardPayload = {
    claim_latency_ms: TaskLatencyMetricPayload;
    start_latency_ms: TaskLatencyMetricPayload;
};
export type TaskDashboardParams = {
    scope?: string;
    workspace?: string;
    worktree?: string;
    owner_kind?: string;
    owner_ref?: string;
    participation_channel?: string;
    origin_kind?: string;
};
export type TaskDashboardQueueDepthPayload = {
    channel_id?: string;
    count: number;
    oldest_queued_at: ISODateTime;
    oldest_queue_age_ms: number;
};
export type TaskDashboardQueuePayload = {
    total: number;
    depth?: TaskDashboardQueueDepthPayload[];
    oldest_queued_at: ISODateTime;
    oldest_queue_age_ms: number;
    backlog_warning: boolean;
    backlog_status: string;
    backlog_threshold_ms: number;
};
export type TaskDashboardStatusBreakdownPayload = {
    status: string;
    count: number;
    share_percent: number;
};
export type TaskDashboardTotalsPayload = {
    tasks_total: number;
    runs_total: number;
    draft_tasks: number;
    pending_tasks: number;
    ready_tasks: number;
    in_progress_tasks: number;
    blocked_tasks: number;
    completed_tasks: number;
    failed_tasks: number;
    canceled_tasks: number;
    awaiting_approval_tasks: number;
    dependency_blocked_tasks: number;
    queued_runs: number;
    claimed_runs: number;
    starting_runs: number;
    running_runs: number;
    completed_runs: number;
    failed_runs: number;
    canceled_runs: number;
    active_runs: number;
};
export type TaskDependencyPayload = {
    task_id: string;
    depends_on_task_id: string;
    kind: string;
    created_at: ISODateTime;
};
export type TaskDependencyReferencePayload = {
    task_id: string;
    depends_on_task_id: string;
    kind: string;
    created_at: ISODateTime;
    depends_on: TaskReferencePayload;
};
export type TaskDesignationRollupPayload = {
    designation_group_id: string;
    task_id: string;
    summary: JSONValue;
    created_at: ISODateTime;
};
export type TaskDetail = {
    summary: TaskSummaryPayload;
    task: Task;
    children?: TaskSummaryPayload[];
    dependencies?: TaskDependencyPayload[];
    dependency_references?: TaskDependencyReferencePayload[];
    runs?: TaskRun[];
    designation_rollups?: TaskDesignationRollupPayload[];
    events?: TaskEventPayload[];
};
export type TaskEventPayload = {
    id: string;
    task_id: string;
    run_id?: string;
    event_type: string;
    actor: ActorIdentity;
    origin: Origin;
    payload?: JSONValue;
    timestamp: ISODateTime;
};
export type TaskHealth = {
    status: string;
    queue_depth_total: number;
    oldest_queued_at: ISODateTime;
    oldest_queue_age_ms: number;
    queue_depth?: TaskQueueDepth[];
    stuck_runs?: StuckTaskRun[];
    active_orphan_runs: number;
    task_totals?: TaskStatusTotal[];
    run_totals?: TaskRunTotal[];
    owner_totals?: TaskOwnerTotal[];
    forced_stops_since_start: number;
    duplicate_ingress_since_start: number;
    channel_mismatch_since_start: number;
    recovery_since_start: TaskRecoveryTotals;
};
export type TaskInbox = {
    unread_total: number;
    archived_total: number;
    groups: TaskInboxLaneGroupPayload[];
    page: CountedCursorPagePayload;
    facets: TaskInboxFacetsPayload;
};
export type TaskInboxFacetsPayload = {
    statuses: TaskInboxStatusFacetPayload[];
    priorities: TaskInboxPriorityFacetPayload[];
};
export type TaskInboxItemPayload = {
    task: TaskInboxTaskPayload;
    lane: string;
    approval_policy?: string;
    approval_state?: string;
    blocking_reason?: string;
    latest_activity_at: ISODateTime;
    run?: TaskCatalogRunPayload;
    triage: TaskTriageStatePayload;
};
export type TaskInboxLaneGroupPayload = {
    lane: string;
    count: number;
    unread_count: number;
    items?: TaskInboxItemPayload[];
};
export type TaskInboxParams = {
    scope?: string;
    workspace?: string;
    worktree?: string;
    owner_kind?: string;
    owner_ref?: string;
    lane?: string;
    status?: string;
    priority?: string;
    unread?: boolean;
    query?: string;
    cursor?: string;
    limit?: number;
};
export type TaskInboxPriorityFacetPayload = {
    priority: string;
    count: number;
};
export type TaskInboxStatusFacetPayload = {
    status: string;
    count: number;
};
export type TaskInboxTaskPayload = {
    id: string;
    identifier?: string;
    title: string;
    status: string;
    priority?: string;
    owner?: Ownership;
    scope: string;
    workspace_id?: string;
    latest_event_seq: number;
};
export type TaskLatencyMetricPayload = {
    samples: number;
    average_ms: number;
    maximum_ms: number;
};
export type TaskNeedsAttentionPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    parent_task_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_id?: string;
    release_reason?: string;
    claim_token_hash?: string;
    reason?: string;
    note?: string;
    at?: ISODateTime;
};
export type TaskObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type TaskOwnerTotal = {
    owner_kind: string;
    owner_ref: string;
    count: number;
};
export type TaskQueueDepth = {
    channel_id?: string;
    count: number;
    oldest_queued_at: ISODateTime;
    oldest_queue_age_ms: number;
};
export type TaskRecoveredPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    parent_task_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_id?: string;
    release_reason?: string;
    claim_token_hash?: string;
    reason?: string;
    note?: string;
    at?: ISODateTime;
};
export type TaskRecoveryTotals = {
    requeued: number;
    marked_running: number;
    failed: number;
};
export type TaskReferencePayload = {
    id: string;
    identifier?: string;
    title: string;
    status: string;
    priority?: string;
    owner?: Ownership;
    scope: string;
    workspace_id?: string;
    latest_event_seq: number;
    paused?: boolean;
    effective_paused?: boolean;
    paused_by_task_id?: string;
};
export type TaskRun = {
    id: string;
    task_id: string;
    status: string;
    attempt: number;
    recovery_count: number;
    previous_run_id?: string;
    failure_kind?: string;
    claimed_by?: ActorIdentity;
    session_id?: string;
    worktree_id?: string;
    resolved_worktree_mode: string;
    resolved_worktree_ref?: string;
    origin: Origin;
    idempotency_key?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    designation_group_id?: string;
    claim_token_hash?: string;
    lease_until?: ISODateTime;
    heartbeat_at?: ISODateTime;
    coordination_channel?: CoordinationChannelPayload;
    designation?: RunDesignationSummary;
    queued_at: ISODateTime;
    claimed_at?: ISODateTime;
    started_at?: ISODateTime;
    ended_at?: ISODateTime;
    error?: string;
    metadata?: JSONValue;
    result?: JSONValue;
};
export type TaskRunAttachSessionParams = {
    id: string;
    session_id: string;
};
export type TaskRunCancelParams = {
    id: string;
    reason?: string;
    metadata?: JSONValue;
};
export type TaskRunClaimCriteria = {
    run_id?: string;
    run_kind?: string;
    workspace_id?: string;
    target_session_id?: string;
    claimer_session_id?: string;
    agent_name?: string;
    required_capabilities?: string[];
    priority_min?: number;
};
export type TaskRunCompleteParams = {
    id: string;
    result?: JSONValue;
    created_task_ids?: string[];
};
export type TaskRunCompletedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    previous_run_status?: string;
    previous_session_id?: string;
    recovery_action?: string;
    recovery_reason?: string;
};
export type TaskRunConversationRefPayload = {
    workspace_id: string;
    channel: string;
    surface: string;
    thread_id: string;
    stream_url: string;
};
export type TaskRunDetail = {
    run: TaskRun;
    task?: TaskReferencePayload;
    session?: TaskRunSessionPayload;
    summary: TaskRunOperationalSummaryPayload;
    network?: TaskRunNetworkPayload;
};
export type TaskRunEnqueueParams = {
    task_id: string;
    idempotency_key?: string;
    network_participation?: NetworkParticipationRequest;
    metadata?: JSONValue;
};
export type TaskRunEnqueuedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    idempotency_key?: string;
};
export type TaskRunFailParams = {
    id: string;
    error: string;
    metadata?: JSONValue;
};
export type TaskRunFailedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    previous_run_status?: string;
    previous_session_id?: string;
    recovery_action?: string;
    recovery_reason?: string;
};
export type TaskRunGetParams = {
    id: string;
};
export type TaskRunLeaseExpiredPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    previous_run_status?: string;
    previous_session_id?: string;
    recovery_action?: string;
    recovery_reason?: string;
};
export type TaskRunLeaseExtendedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    previous_run_status?: string;
    previous_session_id?: string;
    recovery_action?: string;
    recovery_reason?: string;
};
export type TaskRunLeaseRecoveredPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    previous_run_status?: string;
    previous_session_id?: string;
    recovery_action?: string;
    recovery_reason?: string;
};
export type TaskRunNetworkPayload = {
    conversation: TaskRunConversationRefPayload;
    usage: NetworkUsageResponse;
};
export type TaskRunObservationPatch = {
    labels?: {
        [k: string]: string;
    };
};
export type TaskRunOperationalSummaryPayload = {
    last_activity_at: ISODateTime;
    last_event_type?: string;
    tool_call_count?: number;
    turn_count?: number;
    input_tokens?: number;
    output_tokens?: number;
    total_tokens?: number;
    total_cost?: number;
    cost_currency?: string;
    cost_status?: CostStatus;
    cost_source?: CostSource;
};
export type TaskRunPostClaimPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    claimed_at: ISODateTime;
};
export type TaskRunPreClaimPatch = {
    deny?: boolean;
    deny_reason?: string;
    add_required_capabilities?: string[];
    priority_min?: number;
};
export type TaskRunPreClaimPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    criteria: TaskRunClaimCriteria;
    denied?: boolean;
    deny_reason?: string;
};
export type TaskRunReleasedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    run_id?: string;
    run_kind?: string;
    wake_id?: string;
    owner_key?: string;
    target_session_id?: string;
    loop_run_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    session_id?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_status?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    attempt?: number;
    lease_until: ISODateTime;
    release_reason?: string;
    error?: string;
    previous_run_status?: string;
    previous_session_id?: string;
    recovery_action?: string;
    recovery_reason?: string;
};
export type TaskRunSessionPayload = {
    session_id: string;
    workspace_id?: string;
    agent_name?: string;
    name?: string;
    state?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type TaskRunStartParams = {
    id: string;
    idempotency_key?: string;
};
export type TaskRunSummaryPayload = {
    id: string;
    task_id: string;
    status: string;
    attempt: number;
    recovery_count: number;
    previous_run_id?: string;
    failure_kind?: string;
    max_attempts: number;
    session_id?: string;
    worktree_id?: string;
    resolved_worktree_mode: string;
    resolved_worktree_ref?: string;
    claimed_by?: ActorIdentity;
    claim_token_hash?: string;
    lease_until?: ISODateTime;
    heartbeat_at?: ISODateTime;
    resolved_network_participation?: NetworkParticipationSpec;
    coordination_channel?: CoordinationChannelPayload;
    designation_group_id?: string;
    designation?: RunDesignationSummary;
    queued_at: ISODateTime;
    claimed_at?: ISODateTime;
    started_at?: ISODateTime;
    ended_at?: ISODateTime;
    error?: string;
};
export type TaskRunTotal = {
    status: string;
    origin_kind: string;
    channel_id?: string;
    count: number;
};
export type TaskRunsParams = {
    id: string;
    status?: string;
    session_id?: string;
    participation_channel?: string;
    limit?: number;
};
export type TaskStatusChangedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    parent_task_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_id?: string;
    release_reason?: string;
    claim_token_hash?: string;
    from_status: string;
    to_status: string;
};
export type TaskStatusTotal = {
    scope: string;
    status: string;
    channel_id?: string;
    count: number;
};
export type TaskSummaryPayload = {
    id: string;
    identifier?: string;
    scope: string;
    workspace_id?: string;
    parent_task_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    title: string;
    priority?: string;
    max_attempts?: number;
    auto_enqueue_on_ready?: boolean;
    status: string;
    approval_policy?: string;
    approval_state?: string;
    draft?: boolean;
    owner?: Ownership;
    current_run_id?: string;
    latest_event_seq: number;
    paused?: boolean;
    paused_by?: string;
    paused_at?: ISODateTime;
    paused_reason?: string;
    effective_paused?: boolean;
    paused_by_task_id?: string;
    blocked_reasons?: BlockedReason[];
    needs_attention?: boolean;
    needs_attention_reason?: string;
    needs_attention_at?: ISODateTime;
    needs_attention_by?: ActorIdentity;
    wake_creator: boolean;
    created_by: ActorIdentity;
    origin: Origin;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    closed_at?: ISODateTime;
    child_count?: number;
    dependency_count?: number;
    dependencies?: TaskDependencyReferencePayload[];
    active_run?: TaskRunSummaryPayload;
    last_activity_at?: ISODateTime;
};
export type TaskTargetParams = {
    id: string;
};
export type TaskTimelineItem = {
    sequence: number;
    event_id: string;
    task: TaskReferencePayload;
    run?: TaskRunSummaryPayload;
    event_type: string;
    reason?: string;
    actor: ActorIdentity;
    origin: Origin;
    payload?: JSONValue;
    timestamp: ISODateTime;
};
export type TaskTimelineParams = {
    id: string;
    after_sequence?: number;
    limit?: number;
};
export type TaskTree = {
    root: TaskTreeNodePayload;
    descendants?: TaskTreeNodePayload[];
};
export type TaskTreeNodePayload = {
    task: TaskReferencePayload;
    parent_task_id?: string;
    depth: number;
    child_count?: number;
    active_run?: TaskRunSummaryPayload;
    last_activity_at: ISODateTime;
};
export type TaskTreeParams = {
    id: string;
};
export type TaskTriageStatePayload = {
    task_id: string;
    actor: ActorIdentity;
    read: boolean;
    archived: boolean;
    dismissed: boolean;
    last_seen_activity_at?: ISODateTime;
    updated_at: ISODateTime;
};
export type TaskUnblockedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    task_id?: string;
    parent_task_id?: string;
    workspace_id?: string;
    workflow_id?: string;
    resolved_network_participation?: NetworkParticipationSpec;
    agent_name?: string;
    actor_kind?: string;
    actor_id?: string;
    origin_kind?: string;
    origin_ref?: string;
    task_status?: string;
    run_id?: string;
    release_reason?: string;
    claim_token_hash?: string;
    block_id?: string;
    kind?: string;
    reason?: string;
    details?: JSONValue;
    cleared_at?: ISODateTime;
    clear_note?: string;
};
export type TaskUpdateParams = {
    id: string;
    title?: string;
    description?: string;
    priority?: string;
    max_attempts?: number;
    auto_enqueue_on_ready?: boolean;
    approval_policy?: string;
    metadata?: JSONValue;
    network_participation?: NetworkParticipationRequest;
    owner?: Ownership;
    clear_owner?: boolean;
};
export type TasksParams = {
    scope?: string;
    workspace?: string;
    status?: string;
    priority?: string;
    include_drafts?: boolean;
    include_loop?: boolean;
    loop_run_id?: string;
    approval_state?: string;
    owner_kind?: string;
    owner_ref?: string;
    parent_task_id?: string;
    worktree?: string;
    participation_channel?: string;
    query?: string;
    sort?: string;
    cursor?: string;
    limit?: number;
};
export type TasksResponse = {
    tasks: TaskCatalogItemPayload[];
    page: CountedCursorPagePayload;
    facets: TaskCatalogFacetsPayload;
};
export type ToastEffect = {
    tone: string;
    message: string;
};
export type ToolCallPatch = {
    deny?: boolean;
    deny_reason?: string;
    tool_id?: string;
    read_only?: boolean;
    tool_input?: JSONValue;
};
export type ToolLocation = {
    path?: string;
    start_line?: number;
    end_line?: number;
};
export type ToolPostCallPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    tool_call_id?: string;
    tool_id?: string;
    read_only?: boolean;
    title?: string;
    tool_input?: JSONValue;
    tool_result?: JSONValue;
};
export type ToolPostErrorPatch = {
    deny?: boolean;
    deny_reason?: string;
    title?: string;
    tool_result?: JSONValue;
    error?: string;
};
export type ToolPostErrorPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    tool_call_id?: string;
    tool_id?: string;
    read_only?: boolean;
    title?: string;
    tool_input?: JSONValue;
    error?: string;
};
export type ToolPreCallPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    tool_call_id?: string;
    tool_id?: string;
    read_only?: boolean;
    tool_input?: JSONValue;
};
export type ToolResultPatch = {
    deny?: boolean;
    deny_reason?: string;
    title?: string;
    tool_result?: JSONValue;
    error?: string;
};
export type Trigger = {
    id: string;
    scope: string;
    name: string;
    target_kind: string;
    agent_name: string;
    workspace_id?: string;
    prompt: string;
    event: string;
    filter?: {
        [k: string]: string;
    };
    loop_target?: LoopTarget;
    enabled: boolean;
    retry: RetryConfig;
    fire_limit: FireLimitConfig;
    source: string;
    webhook_id?: string;
    endpoint_slug?: string;
    webhook_secret_present: boolean;
    webhook_secret_hash?: string;
    ingress?: GatewayIngressPayload;
    created_at: ISODateTime;
    updated_at: ISODateTime;
};
export type TriggerResult = {
    matched: number;
    runs?: Run[];
};
export type TurnEndPatch = {
    deny?: boolean;
    deny_reason?: string;
    labels?: {
        [k: string]: string;
    };
};
export type TurnEndPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    input_class?: string;
    user_message?: string;
};
export type TurnStartPatch = {
    deny?: boolean;
    deny_reason?: string;
    labels?: {
        [k: string]: string;
    };
};
export type TurnStartPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    session_id?: string;
    session_name?: string;
    session_type?: string;
    agent_name?: string;
    workspace_id?: string;
    workspace?: string;
    worktree_id?: string;
    acp_session_id?: string;
    state?: string;
    soul_snapshot_id?: string;
    soul_digest?: string;
    created_at: ISODateTime;
    updated_at: ISODateTime;
    turn_id?: string;
    input_class?: string;
    user_message?: string;
};
export type ViewBadge = {
    label: string;
    tone: string;
};
export type ViewChrome = {
    is_loading?: boolean;
    search_text?: string;
    event_count?: number;
    search_placeholder?: string;
    throttle_ms?: number;
    filtering?: boolean;
    complete?: boolean;
    active_chip?: string;
    columns?: number;
    pagination?: Pagination;
    on_search?: string;
    on_chip?: string;
    on_selection?: string;
    on_load_more?: string;
};
export type ViewFrame = {
    view_session: string;
    revision: string;
    in_reply_to?: number;
    generation: number;
    payload?: ViewPayload;
    patch?: ViewPatch;
    effects?: Effect[];
    handlers: string[];
};
export type ViewPatch = {
    view_id: string;
    from: string;
    to: string;
    ops: PatchOp[];
};
export type ViewPayload = {
    view: string;
    chrome?: ViewChrome;
    sections?: Section[];
    chips?: Chip[];
    empty?: EmptyState;
    detail?: DetailBody;
    form?: FormBody;
    grid?: GridBody;
};
export type WindowManagerActor = {
    kind?: string;
    id?: string;
};
export type WindowManagerChanges = {
    desktop_ids?: string[];
    window_ids?: string[];
    group_ids?: string[];
    node_ids?: string[];
    client_ids?: string[];
    stack_grouped?: string[];
    stack_ungrouped?: string[];
};
export type WindowManagerDesktopCreatedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerDesktopDeletedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerLayoutAppliedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerObservationPatch = {
    [k: string]: never;
};
export type WindowManagerStackActivatedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerStackGroupedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerStackUngroupedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerWindowClosedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerWindowMovedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WindowManagerWindowOpenedPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    workspace_id: string;
    revision: number;
    command_id: string;
    changes: WindowManagerChanges;
    actor: WindowManagerActor;
    origin?: string;
};
export type WorktreeContext = {
    worktree_id: string;
    workspace_id: string;
    workspace_root?: string;
    name: string;
    branch: string;
    path: string;
    origin: string;
    run_id?: string;
};
export type WorktreeControlPatch = {
    deny?: boolean;
    deny_reason?: string;
};
export type WorktreeObservationPatch = {
    [k: string]: never;
};
export type WorktreeObservationPayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    worktree_id: string;
    workspace_id: string;
    workspace_root?: string;
    name: string;
    branch: string;
    path: string;
    origin: string;
    run_id?: string;
};
export type WorktreePreCreatePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    worktree_id: string;
    workspace_id: string;
    workspace_root?: string;
    name: string;
    branch: string;
    path: string;
    origin: string;
    run_id?: string;
    denied?: boolean;
    deny_reason?: string;
};
export type WorktreePreRemovePayload = {
    event: HookEvent;
    timestamp: ISODateTime;
    worktree: WorktreeContext;
    force: boolean;
    risk: WorktreeRisk;
    denied?: boolean;
    deny_reason?: string;
};
export type WorktreeRisk = {
    changed_files: number;
    insertions: number;
    deletions: number;
    unpushed_commits: number;
    exists_on_remote: boolean;
};
