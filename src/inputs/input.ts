import type { HostName } from '../contract/hosts.js'
import type { ValueKind } from './kinds.js'

export const GROUPS = ['Context and policy', 'CI', 'Markers', 'Other evidence'] as const

export interface Details {
  /** Applies when the input is empty. For a list, an empty text gives an empty list. */
  readonly default?: string
  readonly defaultIn?: Partial<Record<HostName, string>>
  /** The default in action.yml, where only the runner can supply it. */
  readonly fromRunner?: string
  /** A step that left nothing is itself evidence, so empty differs from unset. */
  readonly emptyIsEvidence?: true
  /** What the CLI reads when the flag is absent, in order of preference. */
  readonly variables?: readonly string[]
  /** The one host that has this input. */
  readonly only?: HostName
  /** The hook takes it too. Where it means something else there, this says what. */
  readonly inHook?: true | string
}

export interface Input<T = unknown> extends Details {
  readonly group: (typeof GROUPS)[number]
  readonly kind: ValueKind<T>
  readonly description: string
  /** It is merged with its other two forms, and so is no setting. */
  readonly isMarker?: true
}

/** What action.yml passes for an input whose emptiness is evidence, when the workflow does not set it. */
export const UNSET = 'unset'

type Declare = <T, D extends Details = Details>(
  kind: ValueKind<T>,
  description: string,
  details?: D
) => Input<T> & NoInfer<D>

export function inGroup(group: Input['group']): Declare {
  return <T, D>(kind: ValueKind<T>, description: string, details?: D) => ({
    group,
    kind,
    description,
    ...(details as D)
  })
}
