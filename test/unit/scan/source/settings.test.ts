import { check, go, inClass, inMethod } from './check';

describe('settings', () => {
  check('setting', [
    [
      'a.ts',
      `const a = process.env.A ?? 'x', b = process.env['B']!, c = import.meta.env.VITE_C || 80;`,
      'A x',
      'B',
      'VITE_C 80',
    ],
    ['a.js', `const { A = 'x', B: b, ...rest } = process.env;`, 'A x', 'B'],
    [
      'a.ts',
      `Deno.env.get('A'); this.configService.get<string>('db.host', 'db'); env.CART_URL;`,
      'A',
      'db.host db',
      'CART_URL',
    ],
    ['a.js', `// process.env.A\nconsole.log('set process.env.B or', 'CART_URL');`],
    [
      'a.py',
      `os.environ["A"]; os.getenv("B", "x"); os.environ.get("C") or "y"; env("D", default="z")`,
      'A',
      'B x',
      'C y',
      'D z',
    ],
    [
      'a.py',
      'class S(BaseSettings):\n  db_host: str = "db"\n  cart_url: str\n  n: int = Field(default=3)',
      'DB_HOST db',
      'CART_URL',
      'N 3',
    ],
    ['a.py', 'requests.get(settings.CART_URL, timeout=settings.TIMEOUT)', 'CART_URL'],
    [
      'a.go',
      go(`os.Getenv("A"); mustMapEnv(&x, "B"); getEnv("C", "c"); need("D_ADDR", "d:80")`),
      'A',
      'B',
      'C c',
      'D_ADDR d:80',
    ],
    ['a.go', 'package a\ntype C struct { A string `env:"A_URL" envDefault:"a"` }', 'A_URL a'],
    ['a.go', 'package a\nconst key = "A"\nvar a = os.Getenv(key)', 'A'],
    [
      'A.java',
      inClass('@Value("${a.b:x}") String a; String b = System.getenv().getOrDefault("B", "y");'),
      'a.b x',
      'B y',
    ],
    ['A.java', inMethod('String a = Optional.ofNullable(System.getenv("A")).orElse("x");'), 'A x'],
    ['A.kt', 'class A(@Value("\\${a.b}") val a: String) {\n val b = System.getenv("B") ?: "x"\n}', 'a.b', 'B x'],
    [
      'A.cs',
      'var a = builder.Configuration["A:B"] ?? "x"; c.GetConnectionString("db"); Environment.GetEnvironmentVariable("C");',
      'A:B x',
      'ConnectionStrings:db',
      'C',
    ],
    [
      'a.rs',
      'fn f() { env::var("A").unwrap_or_else(|_| "x".to_string()); format!("{}/a", env::var("B_ADDR").unwrap()); }',
      'A x',
      'B_ADDR',
    ],
    ['a.rb', `ENV['A'] || 'x'\nENV.fetch('B') { 'y' }\nENV.fetch('C', 'z')`, 'A x', 'B y', 'C z'],
    ['a.php', `getenv('A') ?: 'x'; $_ENV['B'] ?? 'y'; env('C', 'z');`, 'A x', 'B y', 'C z'],
    ['a.prisma', 'datasource db {\n provider = "mysql"\n url = env("DB_URL")\n}', 'DB_URL'],
  ]);

  describe('keeps no secret', () =>
    check('setting', [
      [
        'a.py',
        `os.getenv("DB_PASSWORD", "hunter2"); os.getenv("DB", "mysql://me:p/w@db/a?key=1")`,
        'DB_PASSWORD',
        'DB mysql://db/a',
      ],
    ]));
});
