/** A small, sound file of every format that we read with code of our own. */
export const CONFIGURATION: Record<string, string> = {
  'compose.yaml':
    'services:\n  web:\n    build: ./web\n    ports: ["${PORT:-80}:80"]\n    environment:\n      API_URL: http://api\n  db:\n    image: postgres\n',
  'cart.yaml':
    'kind: Deployment\nmetadata:\n  name: cart\nspec:\n  template:\n    spec:\n      containers:\n        - image: cart\n          env: [{ name: DB_HOST, value: db }]\n',
  'templates/api.yaml':
    '{{- if .Values.on }}\nkind: Service\nmetadata:\n  name: {{ .Values.name }}\nspec: { type: NodePort }\n{{- end }}\n',
  'values.yaml': 'services:\n  cart:\n    image: shop/cart\n    env: { DB_HOST: db }\n',
  'kustomization.yaml':
    'resources: [../base]\npatches:\n  - target: { name: cart }\n    patch: |\n      - { op: add, path: /spec/type, value: NodePort }\n',
  'template.yaml':
    'Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n  Run:\n    Type: AWS::Serverless::Function\n    Properties:\n      Policies: [!Ref Jobs]\n',
  'main.tf':
    'variable "engine" {\n  default = "mysql"\n}\nresource "aws_db_instance" "a" {\n  engine = var.engine\n}\n',
  'appsettings.json': '{\n  "ConnectionStrings": { "Main": "Host=db;Database=a" },\n  "CartUrl": "http://cart"\n}\n',
  'application.properties': 'server.port=8080\nspring.datasource.url=jdbc:mysql://${DB:db}/a\n',
  'config.toml': '[redis]\nhost = "cache"\n',
  '.env.example': 'export API_URL="http://api"\nREDIS_HOST=cache # near\n',
  Dockerfile:
    'ARG V=20\nFROM node:${V}\nENV API_URL=http://api \\\n  DB_HOST=db\nCOPY src /app\nEXPOSE 80\nCMD ["node", "."]\n',
  'nginx.conf': 'upstream app { server api:80; }\nlocation /api {\n  proxy_pass http://app;\n}\n',
  Caddyfile: 'handle /api/* {\n  reverse_proxy {$API:api:80}\n}\n',
  'haproxy.cfg': 'backend b\n  server one web:80 check\n',
  Procfile: 'web: node .\njobs: node jobs.js\n',
  'supervisord.conf': '[program:jobs]\ncommand=celery worker\n',
  'jobs.service': '[Service]\nExecStart=celery \\\n  worker\n',
  'proxy.conf.json': '{\n  "/api": { "target": "http://localhost:4000" }\n}\n',
  'package.json': '{\n  "name": "web",\n  "exports": { ".": "./a.js" },\n  "dependencies": { "pg": "8" }\n}\n',
  'tsconfig.json': '{\n  "compilerOptions": { "paths": { "@/*": ["src/*"] } }\n}\n',
  'pnpm-workspace.yaml': 'packages:\n  - apps/*\n',
  'composer.json': '{\n  "name": "a/b",\n  "require": { "predis/predis": "2" }\n}\n',
  'pyproject.toml': '[project]\nname = "api"\ndependencies = [\n  "celery[redis]>=5", # jobs\n]\n',
  'requirements.txt': 'flask==3 # web\n-e ./lib\nredis>=4\n',
  'setup.cfg': '[metadata]\nname = api\n[options]\ninstall_requires =\n  flask\n',
  Pipfile: '[packages]\nflask = "*"\n',
  'go.mod': 'module a.test/b\nrequire (\n\tgithub.com/lib/pq v1.0.0\n)\nreplace a.test/c => ../c\n',
  'go.work': 'use (\n\t./a\n)\n',
  'pom.xml':
    '<project>\n<artifactId>a</artifactId>\n<dependencies><dependency>\n<groupId>g</groupId><artifactId>b</artifactId>\n</dependency></dependencies>\n</project>\n',
  'a.csproj':
    '<Project Sdk="Microsoft.NET.Sdk.Web">\n<ItemGroup><PackageReference Include="Npgsql" /></ItemGroup>\n</Project>\n',
  'build.gradle': "dependencies {\n  implementation 'a:b:1' // c\n  api project(':d')\n}\n",
  'settings.gradle': "rootProject.name = 'a'\ninclude 'b',\n  'c'\n",
  'libs.versions.toml': '[libraries]\npg = { module = "a:b" }\n',
  'Cargo.toml': '[package]\nname = "a"\n[dependencies]\nsqlx = { features = ["postgres"] }\n',
  Gemfile: "gem 'pg'\ngroup :test do\n  gem 'rspec'\nend\n",
  'a.gemspec': "s.name = 'a'\ns.add_dependency 'pg'\n",
  'mix.exs': 'def project, do: [app: :chat]\n',
};

/** The same for every language. */
export const SOURCE: Record<string, string> = {
  'a.tsx':
    'import a from "a";\nconst u = `http://${process.env.A ?? "a"}/b`;\napp.get("/a", () => q("SELECT a FROM b"));',
  'a.py': 'import a\n@app.get("/a")\ndef f(host="a"):\n  ch.basic_publish(routing_key=f"{os.getenv(\'A\')}")',
  'a.go': 'package a\nimport "a"\nfunc main() { grpc.Dial(fmt.Sprintf("%s:80", os.Getenv("A"))); p.NewAClient(conn) }',
  'A.java':
    'import a.B;\n@RequestMapping("/a") @Entity class A { @Value("${a:b}") B b; @GetMapping void m() { k.send("a"); } }',
  'A.kt':
    'import a.B\n@FeignClient(name = "a")\nclass A(val u: B = "http://$h") { fun main() { System.getenv("A") ?: "a" } }',
  'A.cs':
    'using A;\n[Route("a")] class A(B b) : IConsumer<C> { [HttpGet] void M() { bus.Publish(new E { Host = $"{a}" }); } }',
  'a.rs': 'use a::{b, c::*};\n#[get("/a")]\nfn main() { let u = format!("http://{}", env::var("A_URL").unwrap()); }',
  'a.rb': 'require "a"\nclass A < ApplicationRecord\n  U = "http://#{ENV.fetch("A") { "a" }}"\nend',
  'a.php': '<?php use A\\{B};\n$u = "http://$a" . getenv("A") ?: "b"; Route::get("/a", [A::class]);',
  'a.vue': '<script lang="ts">import a from "a"; fetch("/a")</script><p>a</p>',
  'a.prisma': 'datasource db {\n url = env("A")\n}\nmodel A {\n @@map("a")\n}',
  'a.proto': 'service A { rpc B(C) returns (D); }',
  'a.sql': "CREATE TABLE a (b int); INSERT INTO a SELECT 'c' FROM d, e;",
};
