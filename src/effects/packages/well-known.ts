import { wordSet } from "../../text/words.js";

/** Scopes and owners under which nobody else can publish. */
const OWNERS =
  /^(?:@(?:types|angular|apollo|aws-sdk|azure|babel|biomejs|emotion|eslint|fastify|google-cloud|mui|nestjs|next|nuxt|octokit|opentelemetry|playwright|prisma|radix-ui|reduxjs|rollup|sentry|storybook|stripe|supabase|sveltejs|swc|tailwindcss|tanstack|testing-library|trpc|typescript-eslint|vercel|vitejs|vitest|vue)|golang\.org\/x|google\.golang\.org|go\.uber\.org|k8s\.io|github\.com\/(?:aws|gin-gonic|go-chi|golang|golangci|google|gorilla|jackc|prometheus|sirupsen|spf13|stretchr)|actions|aws-actions|astral-sh|azure|codecov|docker|github|google-github-actions|hashicorp|pnpm|pypa|symfony|laravel|phpunit|doctrine)\//;

/** Kept apart by registry: a name that is famous in one may be anybody's in another. */
const NAMES = {
  npm: wordSet(`ajv astro autoprefixer axios bcrypt bcryptjs better-sqlite3 body-parser chai chalk chart.js cheerio
    chokidar classnames clsx commander compression concurrently cookie-parser core-js cors create-next-app create-vite
    cross-env cypress d3 date-fns date-fns-tz dayjs debug decimal.js dompurify dotenv drizzle-kit drizzle-orm electron
    esbuild eslint eslint-config-prettier execa express express-rate-limit fast-glob fastify form-data formik fs-extra
    glob graphql helmet hono husky i18next immer ioredis jest joi jose jquery js-yaml jsdom jsonwebtoken knex koa
    lint-staged lodash lodash-es luxon marked minimatch minimist mocha moment mongodb mongoose morgan msw multer mysql2
    nanoid next nock node-fetch nodemailer nodemon npm nuxt nx openai p-limit p-retry papaparse passport pg pino
    playwright pnpm postcss prettier prisma puppeteer qs react react-dom react-hook-form react-native react-redux
    react-router react-router-dom recharts redis redux rimraf rollup rxjs sass semver sequelize sharp sinon socket.io
    sqlite3 stripe styled-components supertest svelte swr tailwindcss tar three ts-jest ts-node tsc tslib tsup tsx turbo
    typeorm typescript undici uuid validator vite vitest vue vue-router webpack winston wrangler ws yaml yargs yarn yup
    zod zustand`),
  python: wordSet(`aiohttp alembic anthropic anyio arrow asyncpg attrs bandit bcrypt beautifulsoup4 black boto3 botocore
    build cachetools celery certifi cffi chardet charset-normalizer click coverage cryptography cython dask datasets
    django djangorestframework fastapi filelock flake8 flask freezegun grpcio gunicorn h5py httpx hypothesis idna ipython
    isort jinja2 jsonschema jupyter loguru lxml markdown markupsafe marshmallow matplotlib mock mypy networkx nltk numba
    numpy openai opencv-python openpyxl orjson packaging pandas paramiko pillow pip playwright plotly poetry polars
    pre-commit protobuf psutil psycopg psycopg2 psycopg2-binary pyarrow pydantic pydantic-settings pygments pyjwt pylint
    pymongo pymysql pytest pytest-asyncio pytest-cov pytest-mock pytest-xdist python-dateutil python-dotenv pytz pyyaml
    redis regex requests rich ruff scikit-learn scipy seaborn selenium sentry-sdk setuptools six sphinx sqlalchemy
    starlette streamlit structlog sympy tenacity tensorflow toml tomli torch torchvision tox tqdm transformers twine typer
    typing-extensions tzdata ujson urllib3 uv uvicorn virtualenv websockets werkzeug wheel xarray xgboost`),
  cargo: wordSet(`actix-web anyhow axum base64 bytes chrono clap criterion env_logger futures hyper itertools libc log
    once_cell openssl rand rayon regex reqwest rustls serde serde_json sqlx syn tempfile thiserror time tokio toml tracing
    url uuid`),
  gem: wordSet("bundler devise faraday nokogiri pg pry puma rack rails rake redis rspec rspec-rails rubocop sidekiq"),
  other: wordSet(""),
};

export type Registry = keyof typeof NAMES;

/** Whether so many use a package that a stranger who names it cannot have chosen its code. */
export function isWellKnown(name: string, registry: Registry): boolean {
  return NAMES[registry].has(name) || OWNERS.test(name);
}
