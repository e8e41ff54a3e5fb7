import type { Table } from '../table';

// prettier-ignore
export const LANGUAGES: Table[] = [
  { category: 'language', label: 'Language', role: 'language', says: 'programming-language', rows: [
    { id: 'javascript', name: 'JavaScript', says: 'js nodejs', plain: 'node', images: 'node' },
    { id: 'typescript', name: 'TypeScript', says: 'ts' },
    { id: 'python', name: 'Python', images: 'python' },
    { id: 'go', name: 'Go', says: 'golang', plain: 'go', images: 'golang' },
    { id: 'java', name: 'Java', images: 'openjdk eclipse-temurin amazoncorretto' },
    { id: 'kotlin', name: 'Kotlin' },
    { id: 'scala', name: 'Scala' },
    { id: 'csharp', name: 'C#', says: 'dotnet', images: 'dotnet/aspnet dotnet/runtime dotnet/sdk' },
    { id: 'fsharp', name: 'F#' },
    { id: 'visual-basic', name: 'Visual Basic' },
    { id: 'rust', name: 'Rust', images: 'rust' },
    { id: 'ruby', name: 'Ruby', images: 'ruby' },
    { id: 'php', name: 'PHP', images: 'php' },
    { id: 'elixir', name: 'Elixir', images: 'elixir' },
    { id: 'cpp', name: 'C++' },
    { id: 'dart', name: 'Dart', images: 'dart' },
    { id: 'swift', name: 'Swift', plain: 'swift', images: 'swift' },
  ] },
];
