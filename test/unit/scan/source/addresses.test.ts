import assert from 'node:assert/strict';
import { check, factsIn, go, inClass, inMethod, underlined } from './check';

describe('addresses', () => {
  describe('that are put together', () =>
    check('address', [
      [
        'a.ts',
        'const host = "cart"; fetch(`http://${host}:80/a/${id}?q=1`);',
        'cart host',
        'http://cart:80/a/${id} called',
      ],
      ['a.js', `const h = process.env.CART || 'c'; axios.get('http://' + h + '/a');`, 'http://${CART}/a called'],
      ['a.js', 'const BASE = "https://api.shop.io/v1"; fetch(`${BASE}/a`);', 'https://api.shop.io/v1 BASE called'],
      [
        'a.py',
        `A = "a"\nu = f"http://{A}/x"\nv = "http://%s:%d" % (A, 80)\nw = "http://{h}/y".format(h=A)`,
        'http://a/x u',
        'http://a:80 v',
        'http://a/y w',
      ],
      ['a.go', go(`http.Get(fmt.Sprintf("http://%s/a", os.Getenv("A")))`), 'http://${A}/a called'],
      ['A.java', inClass('static final String H = "a"; String u = String.format("http://%s/x", H);'), 'http://a/x u'],
      ['A.kt', 'const val H = "a"\nval u = "http://$H/${b.c}"\n', 'http://a/${c} u'],
      [
        'A.cs',
        'const string H = "a"; var u = $"http://{H}/x"; c.BaseAddress = new Uri("http://b");',
        'http://a/x u',
        'http://b BaseAddress called',
      ],
      ['a.rs', 'const H: &str = "a"; fn f() { let u = format!("http://{H}:{}", 80); }', 'http://a:80 u'],
      ['a.rb', 'H = "a"\nFaraday.get("http://#{H}/x")', 'http://a/x called'],
      ['a.php', `$h = 'a'; $u = "http://$h/x"; $v = 'http://' . $h;`, 'http://a/x u', 'http://a v'],
      ['a.js', 'function f() { const h = "a"; } function g(h) { return `http://${h}`; }', 'http://${h}'],
    ]));

  describe('of hosts and stores', () =>
    check('address', [
      ['a.py', 'Redis(host="cache", db=0)', 'cache host called'],
      ['a.py', 'db_host = os.getenv("DB", "db")', 'db <DB'],
      [
        'a.js',
        `new Redis('cache'); new Kafka({ brokers: ['k1:9092', 'k2'] });`,
        'cache called',
        'k1:9092 brokers',
        'k2 brokers',
      ],
      ['a.js', `const url = process.env.DB ?? 'mongodb://me:secret@db/a';`, 'mongodb://db/a url <DB'],
      [
        'a.go',
        go(`grpc.Dial("cart:7070"); sql.Open("mysql", "me:pw@tcp(db:3306)/a"); net.Dial("tcp", "x:25")`),
        'cart:7070 called',
        'mysql://db:3306',
        'x:25 called',
      ],
      ['A.cs', 'new NpgsqlConnection("Server=db;Username=me;Password=pw;");', 'db called'],
      ['a.php', `new PDO('mysql:host=db;dbname=a');`, 'mysql://db called'],
      ['A.java', '@FeignClient(name = "cart") interface A {}', 'cart name called'],
      [
        'A.java',
        inMethod('discoveryClient.getInstances("cart"); r.uri("lb://user");'),
        'cart called',
        'lb://user called',
      ],
      ['a.ts', `fetch('/api/a?b=1'); app.get('/c', handle);`, '/api/a called'],
    ]));

  describe('are not in talk, names or links', () =>
    check('address', [
      [
        'a.js',
        `// fetch("http://a")\nconsole.log("http://b"); logger.info({ u: "http://c" }); throw new Error("http://d");`,
      ],
      [
        'a.py',
        '"""http://a"""\nlog.warning("http://%s" % b)\nraise ValueError(f"http://{c}")\nif u == "http://d": pass',
      ],
      ['a.go', go(`log.Printf("http://a"); errors.New("http://b"); strings.HasPrefix(u, "http://c")`)],
      ['a.tsx', 'const a = <a href="https://pay.io"><svg xmlns="http://www.w3.org/2000/svg" /></a>;'],
      [
        'a.ts',
        `const docsUrl = 'https://pay.io/a', b = 'https://docs.pay.io'; window.open('https://pay.io'); pay({ success_url: 'https://a.io' });`,
      ],
      [
        'a.ts',
        `const a = 'see https://pay.io', image = 'postgres:1600', t = '12:3000', rule = 'max:2000', f = 'file:///a';`,
      ],
      ['a.js', `const endpoint = 'users', useHost = 'false'; new ApiClient('users');`],
      ['a.py', 'ALLOWED_HOSTS = ["shop"]\nCORS_ORIGINS = ["http://web"]'],
    ]));

  it('underlines the whole expression', async () => {
    assert.deepEqual(await underlined('address', 'a.js', `fetch('http://' + a + '/b', c);`), [`'http://' + a + '/b'`]);
  });

  it('gives up on constants that double at each step or refer to each other', async () => {
    const doubling = Array.from({ length: 60 }, (_, n) => `const a${n + 1} = a${n} + a${n};`).join('\n');
    const facts = await factsIn(
      'a.js',
      `const a0 = 'x', p = q, q = p;\n${doubling}\nfetch('http://a/' + a60); fetch('http://b/' + p);`,
    );
    assert.deepEqual(
      facts.map((fact) => fact.kind === 'address' && fact.value.slice(0, 9)),
      ['http://a/', 'http://b/'],
    );
  });
});
