- name: an opposing character's blank earns one
  p1: {play: [P = character, Insidious]}
  p2: {pool: [character -]}
  steps:
    - p1: use Insidious
  expect:
    Insidious: exhausted
    p1: {resources: 1}

- name: other blanks earn nothing
  p1: {play: [P = character, Insidious], pool: [character -]}
  p2: {pool: [upgrade -, character 1R]}
  steps:
    - p1: use Insidious
  expect:
    Insidious: exhausted
    p1: {resources: 0}

- name: your own blank and an upgrade's blank give nothing
  p1: {play: [Insidious], pool: [character -]}
  p2: {pool: [upgrade -, character 1R]}
  steps:
    - p1: use Insidious
  expect: {Insidious: exhausted, p1: {resources: 0}}

- name: a blank of any opponent will do, and two earn only one
  p1: {play: [Plot = 03076]}
  p2: {}
  p3: {play: [C = character die 1MD 2MD 1R 1F 1Sh - (elite)], pool: [C -, C -]}
  steps:
    - p1: use Plot
  expect: {Plot: exhausted, p1: {resources: 1}}
