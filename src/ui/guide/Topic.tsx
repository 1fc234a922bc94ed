import type { ComponentChildren, JSX } from "preact";

interface TopicProps {
  readonly title: string;
  /** Beside the text where there is room, and otherwise under it. */
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Topic({ title, picture, children }: TopicProps): JSX.Element {
  return (
    <section class="topic">
      <div class="prose">
        <h3>{title}</h3>
        {children}
      </div>
      {picture && <div class="picture">{picture}</div>}
    </section>
  );
}

export function Terms({ terms }: { readonly terms: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <dl class="terms">
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
