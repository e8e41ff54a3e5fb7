import { categoryForSpoken, TECHNOLOGIES, techForPackage, techForSpoken } from '../../catalog/lookup';
import type { Technology } from '../../catalog/technology';
import { nameKey } from './name-key';
import { hasPackage } from './thing';

export const CORE_CATEGORIES = ['database', 'queue', 'cache', 'orm'];

/** `KafkaTemplate` and `MongoClient` stand for what they talk to. */
const CLIENT_CLASS = /(?<=^(?!Rest|Web|Http)[A-Z][a-z]+)(?:Template|Client|Producer|Consumer)$/;
const WRITTEN_AS_PACKAGE = /^@|\w[-_]\w|\d$/;
const ECOSYSTEMS = ['npm', 'pypi', 'gem', 'cargo', 'nuget'] as const;

let catalogSpellings: string[] | undefined;

export function technologySpellings(): string[] {
  return (catalogSpellings ??= TECHNOLOGIES.flatMap(({ spoken, plainWords }) =>
    spoken.filter((name) => !plainWords.includes(name)).map((name) => name.toLowerCase()),
  ));
}

/** Most categories go by the name of a job ("auth", "search"), which does not mean the products that do it. */
export function categoryNamed(name: string): string | undefined {
  const category = nameKey(name) === 'sql' ? 'database' : categoryForSpoken(name);
  return category && (CORE_CATEGORIES.includes(category) || name.includes(' ') || nameKey(name) !== nameKey(category))
    ? category
    : undefined;
}

export function techNamed(name: string): Technology | undefined {
  const packaged = (): Technology | undefined =>
    ECOSYSTEMS.map((each) => techForPackage(each, name)).find((tech) => tech && hasPackage(tech, name));
  return techForSpoken(name.replace(CLIENT_CLASS, '')) ?? (WRITTEN_AS_PACKAGE.test(name) ? packaged() : undefined);
}
