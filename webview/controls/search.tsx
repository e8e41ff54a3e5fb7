import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DesignNode } from '../../src/model/design';
import type { Picture } from '../../src/model/protocol';
import { useDispatch } from '../state/dispatch';
import { searchParts } from '../view/search-parts';

const MOST_RESULTS = 8;

export function Search({ picture, close }: { picture: Picture; close(): void }): VNode {
  const dispatch = useDispatch();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  useLayoutEffect(() => input.current?.focus(), []);

  const found = searchParts(picture, query);
  const results = found.slice(0, MOST_RESULTS);
  const choose = ({ id }: DesignNode): void => {
    dispatch({ type: 'reveal', id });
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = results[active];
    if (!chosen || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) setActive((active + step + results.length) % results.length);
    else choose(chosen);
  };
  const hintOf = ({ parentId, blurb }: DesignNode): string | undefined =>
    picture.design.nodes.find(({ id, kind }) => id === parentId && kind !== 'system')?.name ?? blurb;

  return (
    <div class="popup search" role="search">
      <input
        ref={input}
        type="text"
        role="combobox"
        placeholder="Find a part by name, technology or path"
        aria-label="Find a part"
        aria-controls="search-results"
        aria-expanded={results.length > 0}
        aria-activedescendant={results[active] && `result-${active}`}
        spellcheck={false}
        value={query}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id="search-results" role="listbox" aria-label="Parts found">
        {results.map((node, index) => (
          <li
            key={node.id}
            id={`result-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => choose(node)}
          >
            {node.name} <span class="muted">{hintOf(node)}</span>
          </li>
        ))}
      </ul>
      <p class="muted" role="status">
        {query.trim() !== '' && found.length === 0 && 'No part matches.'}
        {found.length > results.length && `${found.length - results.length} more. Keep typing to narrow it down.`}
      </p>
    </div>
  );
}
